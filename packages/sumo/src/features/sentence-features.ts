import { log1p, ordered, shared, type AnalyzedDocument, type Feature } from './feature'
import { sentenceCosines } from './similarity'
import { isCased } from './token-features'
import { Mark } from './tokens'

/** The logarithms of a usual news article's tokens (550), of a sentence's (20), and of a sentence's place (12th). */
const USUAL = { document: 6.3, sentence: 3, place: 2.5 }

export const cosinesOf = shared(({ tokens, corpus }) => sentenceCosines(tokens, corpus.idf))

/** A feature of a sentence's cosine similarities to all the others. */
const ofCosines =
  (summarize: (cosines: Float32Array, sentence: number) => number): Feature =>
  (document) => {
    const count = document.sentences.length
    return (sentence) =>
      summarize(cosinesOf(document).subarray(sentence * count, (sentence + 1) * count), sentence)
  }

const ofDocument =
  (valueOf: (document: AnalyzedDocument) => number): Feature =>
  (document) => {
    const value = valueOf(document)
    return value === 0 ? undefined : () => value
  }

export const SENTENCE_FEATURES: Record<string, Feature> = {
  // Writers put their point first, and often last.
  place: ordered(() => (sentence: number) => log1p(sentence) - USUAL.place),
  relativePlace: ordered(
    ({ sentences: { length } }) =>
      (sentence: number) =>
        (2 * sentence + 1 - length) / length,
  ),
  last: ordered(
    ({ sentences }) =>
      (sentence: number) =>
        Number(sentence === sentences.length - 1),
  ),
  // These two tell a feature that is hidden from one that is zero.
  orderHidden: ofDocument(({ hidden }) => (hidden.order ? 1 : 0)),
  cased: ofDocument((document) => (isCased(document) ? 0.5 : 0)),

  // The longer the document, the less likely any one sentence.
  documentLength: ofDocument(({ tokens }) => log1p(tokens.termOf.length) - USUAL.document),
  sentenceLength:
    ({ tokens: { lengths } }) =>
    (sentence) =>
      log1p(lengths[sentence]) - USUAL.sentence,
  // A quotation seldom states the news.
  opensQuoted:
    ({ tokens: { marks, starts } }) =>
    (sentence) =>
      marks[starts[sentence]] & Mark.quoted ? 1 : 0,

  // What is said twice matters, a central sentence resembles many, and a detail resembles the one before.
  closestCosine: ofCosines((cosines) => 3 * Math.max(...cosines)),
  meanCosine: ofCosines((cosines) => (15 * cosines.reduce((sum, cosine) => sum + cosine)) / cosines.length),
  previousCosine: ordered(ofCosines((cosines, sentence) => (sentence > 0 ? 3 * cosines[sentence - 1] : 0))),
}
