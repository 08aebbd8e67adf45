import type { Config } from '../config/model-config'
import type { AnalyzedDocument } from '../features/feature'
import type { Ngrams } from '../features/ngrams'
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

/** The probability of each event, from the logits of all its mentions. */
export function wordChances(
  document: AnalyzedDocument,
  logits: Float32Array,
  pooling: Config['wordPooling'],
): Float32Array {
  const { eventOf, count } = wordEvents(document)
  const [sums, mentions] = [new Float32Array(count), new Int32Array(count)]
  for (let at = 0; at < eventOf.length; at++) {
    if (eventOf[at] < 0) continue
    const odds = oddsOf(logits[at])
    sums[eventOf[at]] += pooling === 'odds' ? odds : chanceOf(odds)
    mentions[eventOf[at]]++
  }
  for (let event = 0; event < count; event++) {
    // No summary can use a term more often than the document does.
    const isPossible = mentions[event] > (event < document.tokens.terms.length * BIGRAM ? event % BIGRAM : 0)
    sums[event] = !isPossible ? 0 : pooling === 'odds' ? chanceOf(sums[event]) : sums[event] / mentions[event]
  }
  return sums
}
