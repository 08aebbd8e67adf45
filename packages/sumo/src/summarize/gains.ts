import { BIGRAM } from '../network/word-chances'
import type { ScoredSentences } from './scored-sentences'

/** What each sentence brings to a changing set. */
export interface Gains {
  /** Adds the sentence, and gives what the set gains. */
  add(sentence: number): number
  /** Takes it away, and gives what the set loses. */
  remove(sentence: number): number
}

/** The number of sentences that are expected to be in the summary, or to be evidence. */
export const expectedRoots = ({ roots }: ScoredSentences): Gains => ({
  add: (sentence) => roots[sentence],
  remove: (sentence) => roots[sentence],
})

/** How many of a reference's words are expected to be found in the documents. */
export function expectedWords({ tokens }: ScoredSentences, chances: Float32Array): number {
  let sum = 0
  for (let event = 0; event < tokens.terms.length * BIGRAM; event++) sum += chances[event]
  return sum
}

/**
 * The unigrams and bigrams that the set is expected to share with a reference. The word head counts a term up to three times;
 * with `extrapolate`, each further time is as much less likely as the third was, which matters in long summaries.
 */
export function expectedMatches(
  { tokens, bigrams }: ScoredSentences,
  chances: Float32Array,
  extrapolate: boolean,
): Gains {
  const [{ terms, termOf, starts }, { endingAt }] = [tokens, bigrams]
  const [termUses, bigramUses] = [new Int32Array(terms.length), new Int32Array(termOf.length)]
  const firstBigram = terms.length * BIGRAM
  const beyond = (term: number, uses: number): number => {
    const third = chances[term * BIGRAM + 2]
    return extrapolate && third > 0
      ? third * Math.min(1, third / chances[term * BIGRAM + 1]) ** (uses - BIGRAM + 1)
      : 0
  }
  const change = (sentence: number, step: 1 | -1): number => {
    let matches = 0
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      const term = termOf[token]
      const bigram = endingAt[token]
      const uses = step > 0 ? termUses[term]++ : --termUses[term]
      matches += uses < BIGRAM ? chances[term * BIGRAM + uses] : beyond(term, uses)
      if (bigram >= 0 && (step > 0 ? bigramUses[bigram]++ : --bigramUses[bigram]) === 0)
        matches += chances[firstBigram + bigram]
    }
    return matches
  }
  return { add: (sentence) => change(sentence, 1), remove: (sentence) => change(sentence, -1) }
}
