import type { Encoder } from '../features/encoder'
import type { Model } from '../model/model'
import { createScorer, predictDocument } from '../model/scorer'
import type { ModelPlugin } from '../network/plugin'
import { chanceOf, oddsOf, wordChances, wordEvents } from '../network/word-chances'
import { WORD_OUTPUTS } from '../network/word-head'
import type { Distill } from './example'
import type { Recipe } from './recipe'

/** A trained model whose predictions soften the labels. */
export interface Teacher {
  model: Model
  encoder?: Encoder
  plugin?: ModelPlugin
}

export async function distillFrom(teacher: Teacher, { model, training }: Recipe): Promise<Distill> {
  const scorer = await createScorer('the teacher', teacher.model, teacher)
  const { config } = scorer.featurizer
  if (config.terms !== model.terms) {
    throw new RangeError(
      `the teacher has model.terms ${config.terms}, and its student ${model.terms}: they must be equal`,
    )
  }
  const pull = (targets: number[] | Float32Array, at: number, towards: number): void => {
    targets[at] += training.teacherWeight * (towards - targets[at])
  }
  return async ({ document: { sentences, tokens }, roots, words }, options) => {
    const size = config.reading === 'whole' ? sentences.length : config.maxSentences
    for (let first = 0; first < sentences.length; first += size) {
      const hidden = { ...options.hidden, vocabulary: false }
      const document = scorer.featurizer.analyze(sentences.slice(first, first + size), { ...options, hidden })
      const prediction = await predictDocument(scorer, document)
      prediction.roots.forEach((chance, sentence) => roots && pull(roots, first + sentence, chance))
      if (!words || !prediction.words) continue
      const pooled = config.wordPooling === 'odds' && wordChances(document, prediction.words, 'odds')
      const { eventOf } = wordEvents(document)
      const { sentenceOf, starts } = document.tokens
      prediction.words.forEach((logit, at) => {
        // The two may cut a long sentence at different lengths.
        const sentence = sentenceOf[Math.floor(at / WORD_OUTPUTS)]
        const own = at + (tokens.starts[first + sentence] - starts[sentence]) * WORD_OUTPUTS
        if (own < tokens.starts[first + sentence + 1] * WORD_OUTPUTS)
          pull(words, own, pooled ? (pooled[eventOf[at]] ?? 0) : chanceOf(oddsOf(logit)))
      })
    }
  }
}
