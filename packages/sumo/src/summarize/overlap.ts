import type { AnalyzedDocument } from '../features/feature'
import { sigmoid, WORD_OUTPUTS } from '../network/word-head'

const BIGRAM = WORD_OUTPUTS - 1

/** How many of a reference's words the word head expects to find in the document. */
export function expectedWords({ tokens: { terms, termOf } }: AnalyzedDocument, logits: Float32Array): number {
  const mentions = new Int32Array(terms.length)
  for (const term of termOf) mentions[term]++
  let total = 0
  termOf.forEach((term, token) => {
    for (let times = 0; times < Math.min(BIGRAM, mentions[term]); times++)
      total += sigmoid(logits[token * WORD_OUTPUTS + times]) / mentions[term]
  })
  return total
}

/** The unigrams and bigrams that a changing set of sentences is expected to share with a reference. */
export class ExpectedOverlap {
  readonly #document: AnalyzedDocument
  /** For each term, the chance that the reference holds it at least once, twice and three times. */
  readonly #termChances: Float32Array
  readonly #bigramChances: Float32Array
  readonly #termUses: Int32Array
  readonly #bigramUses: Int32Array

  /** `logits` is the word head's output; its probabilities are averaged over each term's and bigram's tokens. */
  constructor(document: AnalyzedDocument, logits: Float32Array, sentences: number[]) {
    const {
      bigrams: { endingAt: bigramOf },
      tokens,
    } = document
    const { termOf, terms, starts } = tokens
    this.#document = document
    this.#termChances = new Float32Array(terms.length * BIGRAM)
    this.#bigramChances = new Float32Array(termOf.length)
    const termUses = (this.#termUses = new Int32Array(terms.length))
    const bigramUses = (this.#bigramUses = new Int32Array(termOf.length))

    const wanted = new Uint8Array(terms.length)
    for (const sentence of sentences)
      for (let token = starts[sentence]; token < starts[sentence + 1]; token++) wanted[termOf[token]] = 1
    const average = (chances: Float32Array, at: number, logit: number, seen: number): void => {
      chances[at] += (sigmoid(logit) - chances[at]) / seen
    }
    for (let token = 0; token < termOf.length; token++) {
      const [term, bigram, at] = [termOf[token], bigramOf[token], token * WORD_OUTPUTS]
      if (!wanted[term]) continue
      termUses[term]++
      for (let times = 0; times < BIGRAM; times++)
        average(this.#termChances, term * BIGRAM + times, logits[at + times], termUses[term])
      if (bigram >= 0) average(this.#bigramChances, bigram, logits[at + BIGRAM], ++bigramUses[bigram])
    }
    termUses.fill(0)
    bigramUses.fill(0)
  }

  /** Adds one of the constructor's sentences to the set, and gives the matches that it is expected to bring. */
  add(sentence: number): number {
    const {
      bigrams: { endingAt: bigramOf },
      tokens,
    } = this.#document
    const { termOf, starts } = tokens
    let gain = 0
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      const term = termOf[token]
      const bigram = bigramOf[token]
      const uses = this.#termUses[term]++
      if (uses < BIGRAM) gain += this.#termChances[term * BIGRAM + uses]
      if (bigram >= 0 && this.#bigramUses[bigram]++ === 0) gain += this.#bigramChances[bigram]
    }
    return gain
  }

  remove(sentence: number): void {
    const {
      bigrams: { endingAt: bigramOf },
      tokens,
    } = this.#document
    for (let token = tokens.starts[sentence]; token < tokens.starts[sentence + 1]; token++) {
      this.#termUses[tokens.termOf[token]]--
      if (bigramOf[token] >= 0) this.#bigramUses[bigramOf[token]]--
    }
  }
}
