import {
  log1p,
  ofDocument,
  ofSentence,
  ordered,
  shared,
  wholeWindow,
  type AnalyzedDocument,
  type Feature,
} from './feature'
import type { Role } from './sections'
import { cosinesOf, vectorsOf } from './similarity'
import { headingTermsOf, isCased, mentionsOf } from './token-features'
import { Mark } from './tokens'

/** The logarithms of a usual news article's tokens (550), of a sentence's (20), and of a sentence's place (12th). */
const USUAL = { document: 6.3, sentence: 3, place: 2.5 }

/** Each sentence's mean cosine similarity to the others, in linear time, from the sum of all their vectors. */
const meanCosinesOf = shared((document) => {
  const vectors = vectorsOf(document)
  const { terms, starts, scales, weights } = vectors
  const sum = new Float64Array(weights.length)
  scales.forEach((scale, sentence) => {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) sum[terms[at]] += scale
  })
  return scales.map((scale, sentence) => scale && (scale * vectors.weigh(sentence, sum) - 1) / scales.length)
})

const cosineWith = (otherOf: (sentence: number) => number): Feature =>
  ordered((document) => {
    const [vectors, { length }] = [vectorsOf(document), document.sentences]
    return (sentence) => {
      const other = otherOf(sentence)
      return other < 0 || other >= length || other === sentence ? 0 : 3 * vectors.cosine(sentence, other)
    }
  })

/** What a section is for says nothing of whether it answers a query. */
const hasRole =
  (role: Role): Feature =>
  (document) =>
    document.query ? undefined : ofSentence((sentence) => 2 * Number(sentence.role === role))(document)

export const SENTENCE_FEATURES: Record<string, Feature> = {
  // Writers put their point first, and often last.
  place: ordered(() => (sentence) => log1p(sentence) - USUAL.place),
  placeFromEnd: ordered(
    ({ sentences }) =>
      (sentence) =>
        Math.min(log1p(sentences.length - 1 - sentence), 5) - USUAL.place,
  ),
  relativePlace: ordered(
    ({ sentences: { length } }) =>
      (sentence) =>
        (2 * sentence + 1 - length) / length,
  ),
  last: ordered(
    ({ sentences }) =>
      (sentence) =>
        Number(sentence === sentences.length - 1),
  ),
  // These tell a feature that is hidden from one that is zero.
  orderHidden: ofDocument(({ hidden }) => hidden.order),
  vocabularyHidden: ofDocument(({ hidden }) => hidden.vocabulary),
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

  // What is said twice matters. This one takes quadratic time, so it suits only reading in rounds.
  closestCosine: (document) => {
    const end = document.sentences.length
    const cosines = cosinesOf(wholeWindow(document))
    return (sentence) => 3 * Math.max(...cosines.subarray(sentence * end, (sentence + 1) * end))
  },
  // A central sentence resembles many.
  meanCosine: (document) => {
    const means = meanCosinesOf(document)
    return (sentence) => 15 * means[sentence]
  },
  relativeMeanCosine: (document) => {
    const means = meanCosinesOf(document)
    const largest = means.reduce((most, mean) => Math.max(most, mean), 1e-6)
    return (sentence) => (3 * means[sentence]) / largest - 1.5
  },
  // A detail resembles the sentence before, a claim the one after, and a restatement the first.
  previousCosine: cosineWith((sentence) => sentence - 1),
  nextCosine: cosineWith((sentence) => sentence + 1),
  firstCosine: cosineWith(() => 0),
  // The share of its weight that the document has not had before, and the share that it never has again.
  novelty: ordered((document) => weightShare(document, mentionsOf(document).first)),
  closure: ordered((document) => weightShare(document, mentionsOf(document).last)),
  headingOverlap: (document) => {
    const [inHeading, vectors] = [headingTermsOf(document), vectorsOf(document)]
    return (
      inHeading &&
      ((sentence) => Math.min(3, 2 * vectors.weigh(sentence, inHeading) * vectors.scales[sentence]))
    )
  },

  // An author's own summary is the best there is, and where there is one the rest counts for less.
  inAbstract: hasRole('abstract'),
  inConclusion: hasRole('conclusion'),
  inLead: hasRole('lead'),
  hasAbstract: ofDocument(
    ({ sentences, query }) => !query && sentences.some(({ role }) => role === 'abstract'),
  ),
  // Opening a paragraph means less where every sentence does.
  paragraphShare: ofDocument(
    ({ sentences }) => (2 * new Set(sentences.map(({ paragraph }) => paragraph)).size) / sentences.length,
  ),
  // Whoever talks most leads a meeting.
  speakerShare: ({ sentences }) => {
    const counts = new Map<string | undefined, number>()
    for (const { speaker } of sentences) if (speaker) counts.set(speaker, (counts.get(speaker) ?? 0) + 1)
    return (sentence) => (2 * (counts.get(sentences[sentence].speaker) ?? 0)) / sentences.length
  },
}

/** The share of a sentence's weight in the terms whose token in `mentions` is its own. */
function weightShare(document: AnalyzedDocument, mentions: Int32Array): (sentence: number) => number {
  const { terms, starts, weights, scales } = vectorsOf(document)
  const { sentenceOf } = document.tokens
  return (sentence) => {
    let sum = 0
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++)
      if (sentenceOf[mentions[terms[at]]] === sentence) sum += weights[terms[at]]
    return 2 * sum * scales[sentence] ** 2 - 1
  }
}
