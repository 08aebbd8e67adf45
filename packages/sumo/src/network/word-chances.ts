import type { Config } from '../config/model-config'
import type { AnalyzedDocument } from '../features/feature'
import type { Ngrams } from '../features/ngrams'
import { mentionsOf } from '../features/token-features'
import type { Tokens } from '../features/tokens'
import { WORD_OUTPUTS } from './word-head'

/** The word head's output for a token's bigram, which is also how many outputs it has for its term. */
export const BIGRAM = WORD_OUTPUTS - 1

/** Keeps a sum of odds finite in float32. */
const LARGEST_LOGIT = 30

export const oddsOf = (logit: number): number => Math.exp(Math.min(logit, LARGEST_LOGIT))
export const chanceOf = (odds: number): number => odds / (1 + odds)

/**
 * For each of the word head's logits, the event that it speaks of, or -1. Event `3 × term + n` is that a reference
 * holds the term more than `n` times, and those after them that it holds a bigram.
 */
export function wordEvents({
  tokens,
  bigrams,
}: {
  tokens: Pick<Tokens, 'terms' | 'termOf'>
  bigrams: Ngrams
}): { eventOf: Int32Array; count: number } {
  const [{ terms, termOf }, { endingAt }] = [tokens, bigrams]
  const eventOf = new Int32Array(termOf.length * WORD_OUTPUTS)
  for (let token = 0, at = 0; token < termOf.length; token++) {
    for (let times = 0; times < BIGRAM; times++) eventOf[at++] = termOf[token] * BIGRAM + times
    eventOf[at++] = endingAt[token] < 0 ? -1 : terms.length * BIGRAM + endingAt[token]
  }
  return { eventOf, count: terms.length * BIGRAM + termOf.length }
}

/** The probability of each event, from the logits of all its mentions. No summary can use a term more often than the document does. */
export function wordChances(
  document: AnalyzedDocument,
  logits: Float32Array,
  pooling: Config['wordPooling'],
): Float32Array {
  const {
    tokens: { terms, termOf },
    bigrams: { endingAt, counts },
  } = document
  const [{ total }, isOdds, firstBigram] = [mentionsOf(document), pooling === 'odds', terms.length * BIGRAM]
  const sums = new Float32Array(firstBigram + termOf.length)
  for (let token = 0; token < termOf.length; token++) {
    const term = termOf[token]
    for (let times = 0; times < BIGRAM && times < total[term]; times++) {
      const odds = oddsOf(logits[token * WORD_OUTPUTS + times])
      sums[term * BIGRAM + times] += isOdds ? odds : chanceOf(odds) / total[term]
    }
    if (endingAt[token] < 0) continue
    const odds = oddsOf(logits[token * WORD_OUTPUTS + BIGRAM])
    sums[firstBigram + endingAt[token]] += isOdds ? odds : chanceOf(odds) / counts[endingAt[token]]
  }
  for (let event = 0; isOdds && event < sums.length; event++) sums[event] = chanceOf(sums[event])
  return sums
}
