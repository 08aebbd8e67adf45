import { Numbering, tally } from '../scores/numbering'

/** The n-grams of one order that the references hold, and where the document has them. */
export interface GramIndex {
  order: 1 | 2
  /** For each sentence, its n-grams that some reference holds. */
  sentenceGrams: number[][]
  /** For each reference, the count of each n-gram. */
  referenceCounts: number[][]
  /** For each reference, its number of n-grams. */
  referenceSizes: number[]
  /** The n-gram that forms where one sentence is followed by another, or -1. */
  junction(before: number, after: number): number
}

function toIndex(
  order: 1 | 2,
  sentences: number[][],
  references: number[][],
  distinct: number,
  junction: GramIndex['junction'],
): GramIndex {
  return {
    order,
    sentenceGrams: sentences.map((grams) => grams.filter((gram) => gram >= 0)),
    referenceCounts: references.map((grams) => tally(grams, distinct)),
    referenceSizes: references.map((grams) => grams.length),
    junction,
  }
}

export function indexGrams(sentences: string[][], references: string[][]): [GramIndex, GramIndex] {
  const words = new Numbering<string>()
  const referenceWords = references.map((tokens) => tokens.map((token) => words.add(token)))
  const sentenceWords = sentences.map((tokens) => tokens.map((token) => words.find(token)))

  const pairs = new Numbering<number>()
  const findPair = (first: number, second: number): number =>
    first >= 0 && second >= 0 ? pairs.find(first * words.size + second) : -1
  const referencePairs = referenceWords.map((line) =>
    line.slice(1).map((word, before) => pairs.add(line[before] * words.size + word)),
  )
  const sentencePairs = sentenceWords.map((line) =>
    line.slice(1).map((word, before) => findPair(line[before], word)),
  )
  const firstWords = sentenceWords.map((line) => line.at(0) ?? -1)
  const lastWords = sentenceWords.map((line) => line.at(-1) ?? -1)
  return [
    toIndex(1, sentenceWords, referenceWords, words.size, () => -1),
    toIndex(2, sentencePairs, referencePairs, pairs.size, (before, after) =>
      findPair(lastWords[before], firstWords[after]),
    ),
  ]
}
