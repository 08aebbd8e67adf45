import type { Token, TokenRange } from '../analysis/analyze'

export const VALUES = ['tf', 'log-tf'] as const

/** What a word is worth: `tf` counts every word, as in the paper; `log-tf` is log2(1 + tf), without stopwords. */
export type WordValue = (typeof VALUES)[number]

/** The words of a document as concepts: what each is worth, and the distinct ones in each unit. */
export interface Concepts {
  values: number[]
  covers: number[][]
}

export function findConcepts(tokens: Token[], units: TokenRange[], value: WordValue): Concepts {
  const indexOf = new Map<string, number>()
  const frequencies: number[] = []
  const conceptOf = tokens.map(({ text, isWord, isStopword }) => {
    if (!isWord || (value === 'log-tf' && isStopword)) return -1
    const concept = indexOf.get(text) ?? frequencies.push(0) - 1
    indexOf.set(text, concept)
    frequencies[concept]++
    return concept
  })
  return {
    values: value === 'tf' ? frequencies : frequencies.map((frequency) => Math.log2(1 + frequency)),
    covers: units.map(({ first, last }) =>
      [...new Set(conceptOf.slice(first, last))].filter((concept) => concept >= 0),
    ),
  }
}
