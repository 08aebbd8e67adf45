import type { Encoder } from '../features/encoder'
import type { Model } from '../model/model'
import { createScorer } from '../model/scorer'
import type { ModelPlugin } from '../network/plugin'
import { sigmoid } from '../network/word-head'
import type { Distill } from './example'
import type { Recipe } from './recipe'

/** A trained model whose predictions soften the labels. */
export interface Teacher {
  model: Model
  encoder?: Encoder
  plugin?: ModelPlugin
}

export async function distillFrom(teacher: Teacher, recipe: Recipe): Promise<Distill> {
  const { featurizer, predict } = await createScorer('the teacher', teacher.model, teacher)
  const { config } = featurizer
  const differing = (['terms', 'maxTokens', 'maxSentences'] as const).find(
    (key) => config[key] !== recipe.model[key],
  )
  if (differing) {
    throw new RangeError(
      `the teacher has model.${differing} ${config[differing]}, and its student ${recipe.model[differing]}: they must be equal`,
    )
  }
  const weight = recipe.training.teacherWeight
  return async (example, sentences, options) => {
    const { roots, words } = predict(await featurizer.input(featurizer.analyze(sentences, options)))
    example.roots = example.roots?.map((label, at) => label + weight * (roots[at] - label))
    if (words)
      example.words = example.words?.map((label, at) => label + weight * (sigmoid(words[at]) - label))
  }
}
