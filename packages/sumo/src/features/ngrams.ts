import type { Tokens } from './tokens'

/** The n-grams of a document, within sentences. */
export interface Ngrams {
  /** For each token, the n-gram that ends with it, named by the token where it first ends; -1 if there is none. */
  endingAt: Int32Array
  /** How often each occurs, under that name. */
  counts: Int32Array
}

/** Extends each token's predecessor in `shorter` (terms, or n-grams one shorter) by the token's own term. */
export function extendNgrams(shorter: ArrayLike<number>, { termOf, starts }: Tokens): Ngrams {
  const endingAt = new Int32Array(termOf.length).fill(-1)
  const counts = new Int32Array(termOf.length)
  // Chains through the first occurrences that share a beginning: quicker than a Map at this size.
  const latest = new Int32Array(termOf.length).fill(-1)
  const earlier = new Int32Array(termOf.length)
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let token = starts[sentence] + 1; token < starts[sentence + 1]; token++) {
      const beginning = shorter[token - 1]
      if (beginning < 0) continue
      let first = latest[beginning]
      while (first >= 0 && termOf[first] !== termOf[token]) first = earlier[first]
      if (first < 0) {
        earlier[token] = latest[beginning]
        first = latest[beginning] = token
      }
      endingAt[token] = first
      counts[first]++
    }
  }
  return { endingAt, counts }
}
