import { Network, sigmoid } from '../inference/network'
import { checkEncoder, type Encoder } from '../input/encoder'
import { Lexicon } from '../input/lexicon'
import { readPassage, type PassageOptions } from '../input/passage'
import type { Model } from '../model/model'
import type { Lesson } from './lesson'
import type { Recipe } from './recipe'

/** A trained model whose predictions soften the labels. */
export interface Teacher {
  model: Model
  encoder?: Encoder
}

/** Moves a lesson's targets towards a teacher's predictions for the same sentences. */
export type Soften = (lesson: Lesson, texts: string[], options: PassageOptions) => Promise<void>

export async function softenBy({ model, encoder }: Teacher, recipe: Recipe): Promise<Soften> {
  const { config } = model
  checkEncoder('the teacher', config, encoder)
  const differing = (['terms', 'maxTokens', 'maxSentences'] as const).find(
    (key) => config[key] !== recipe.model[key],
  )
  if (differing) {
    throw new RangeError(
      `the teacher has model.${differing} ${config[differing]}, and its student ${recipe.model[differing]}: they must be equal`,
    )
  }
  const network = await Network.create(model)
  const reader = { config, lexicon: new Lexicon(model.vocabulary), encoder }
  const weight = recipe.training.teacherWeight
  return async (lesson, texts, options) => {
    const { roots, words } = network.predict(await readPassage(texts, reader, options))
    lesson.roots = lesson.roots?.map((label, at) => label + weight * (roots[at] - label))
    if (words) lesson.words = lesson.words?.map((label, at) => label + weight * (sigmoid(words[at]) - label))
  }
}
