import { depths } from '@sumo/mst-decoder'
import type { DiscourseDependencies } from '@sumo/text'
import { ROOT_RELATION } from './convert'

/**
 * Turns a tree over EDUs into one over sentences, given each EDU's sentence, counted from 0. A sentence takes the
 * head and relation of its EDU nearest the root, the first of equals, so the result never has a cycle.
 * A sentence in which no EDU starts is a root; `sentenceCount` is needed only if the last one is such.
 */
export function toSentenceTree(
  { heads, relations, multinuclear }: DiscourseDependencies,
  sentenceOfEdu: ArrayLike<number>,
  sentenceCount = 0,
): Required<DiscourseDependencies> {
  if (sentenceOfEdu.length !== heads.length) {
    throw new RangeError(
      `toSentenceTree: got ${sentenceOfEdu.length} sentence numbers for ${heads.length} EDUs`,
    )
  }
  const eduDepths = depths(heads)
  const tops = new Array<number>(sentenceCount)
  for (let edu = 0; edu < heads.length; edu++) {
    const sentence = sentenceOfEdu[edu]
    if (!Number.isInteger(sentence) || sentence < 0) {
      throw new RangeError(`toSentenceTree: EDU ${edu} has the sentence number ${sentence}`)
    }
    if (tops[sentence] === undefined || eduDepths[edu] < eduDepths[tops[sentence]]) tops[sentence] = edu
  }
  const all = Array.from(tops, (edu = -1) => edu)
  return {
    heads: all.map((edu) => sentenceOfEdu[heads[edu]] ?? -1),
    relations: all.map((edu) => relations[edu] ?? ROOT_RELATION),
    multinuclear: all.map((edu) => multinuclear?.[edu] ?? false),
  }
}
