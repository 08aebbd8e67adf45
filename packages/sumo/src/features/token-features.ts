// A few thousand documents are too few to learn what words mean, but enough to learn what these numbers do.
import { log1p, ordered, shared, type AnalyzedDocument, type Feature } from './feature'
import { extendNgrams, type Ngrams } from './ngrams'
import { Mark } from './tokens'

const OPENING_SENTENCES = 3

/** By term. */
const mentionsOf = shared(({ tokens: { terms, termOf, sentenceOf } }) => {
  const [total, opening, first, last] = Array.from({ length: 4 }, () => new Int32Array(terms.length))
  for (let token = 0; token < termOf.length; token++) {
    const term = termOf[token]
    if (total[term]++ === 0) first[term] = token
    last[term] = token
    if (sentenceOf[token] < OPENING_SENTENCES) opening[term]++
  }
  return { total, opening, first, last }
})

/** Whether the model may see capitals, and the text has any. */
export const isCased = shared(
  ({ tokens, hidden }) => !hidden.capitals && tokens.marks.some((mark) => mark & Mark.capital),
)

type TermValue = (term: number, mentions: ReturnType<typeof mentionsOf>, document: AnalyzedDocument) => number

/** A feature that every mention of a term shares. */
function ofTerm(valueOf: TermValue): Feature {
  return shared((document) => {
    const { terms, termOf } = document.tokens
    const mentions = mentionsOf(document)
    const values = new Float32Array(terms.length)
    for (let term = 0; term < values.length; term++) values[term] = valueOf(term, mentions, document)
    return (token: number) => values[termOf[token]]
  })
}

/** A feature of the token before (-1) or after (1), within the sentence. */
function ofNeighbour(offset: number, feature: Feature, scale = 1): Feature {
  return (document) => {
    const { sentenceOf } = document.tokens
    const valueOf = feature(document)
    return (
      valueOf &&
      ((token) => {
        const other = token + offset
        const isWithin = other >= 0 && other < sentenceOf.length && sentenceOf[other] === sentenceOf[token]
        return isWithin ? scale * valueOf(other) : 0
      })
    )
  }
}

const repeatsOf =
  ({ endingAt, counts }: Ngrams) =>
  (token: number): number =>
    endingAt[token] < 0 ? 0 : log1p(counts[endingAt[token]] - 1)

const marked =
  (mark: number): Feature =>
  ({ tokens: { marks } }) =>
  (token) =>
    marks[token] & mark ? 1 : 0

const tfIdf = ofTerm((term, { total }, { corpus }) => 2 * log1p(total[term] - 1) * corpus.idf[term])
const referenceLogOdds = ofTerm((term, _, { corpus }) => corpus.logOdds[term] / 2)
const bigramFrequency: Feature = ({ bigrams }) => repeatsOf(bigrams)

export const TOKEN_FEATURES: Record<string, Feature> = {
  // A summary repeats what its document repeats, unless every document does.
  frequency: ofTerm((term, { total }) => log1p(total[term] - 1)),
  idf: ofTerm((term, _, { corpus }) => 2 * corpus.idf[term] - 1),
  tfIdf,
  // Summaries favour some words ("killed") and shun others ("told").
  referenceLogOdds,
  // A phrase that recurs is a name or a term of art. These n-grams end with the token, or start with it.
  bigramFrequency,
  trigramFrequency: ({ bigrams, tokens }) => repeatsOf(extendNgrams(bigrams.endingAt, tokens)),
  nextBigramFrequency: ofNeighbour(1, bigramFrequency),
  // A bigram is repeated only if both its words are.
  previousTfIdf: ofNeighbour(-1, tfIdf, 0.5),
  nextTfIdf: ofNeighbour(1, tfIdf, 0.5),
  previousReferenceLogOdds: ofNeighbour(-1, referenceLogOdds),

  // Summaries keep names and figures, and drop quotations and asides.
  capital: (document) => (isCased(document) ? marked(Mark.capital)(document) : undefined),
  digit: marked(Mark.digit),
  quoted: marked(Mark.quoted),
  bracketed: marked(Mark.bracketed),
  // Punctuation is no token, but it bounds the phrases that get copied.
  afterPause: marked(Mark.afterPause),
  beforePause: marked(Mark.beforePause),
  beforeColon: marked(Mark.beforeColon),

  // A topic comes up early, and stays to the end.
  firstMention: ordered((document) => {
    const { first } = mentionsOf(document)
    return (token: number) => Number(first[document.tokens.termOf[token]] === token)
  }),
  firstMentionPlace: ordered(
    ofTerm((term, { first }, { tokens }) => (log1p(tokens.sentenceOf[first[term]]) - 2) / 2),
  ),
  spread: ordered(
    ofTerm(
      (term, { first, last }, { tokens: { sentenceOf, lengths } }) =>
        (sentenceOf[last[term]] - sentenceOf[first[term]]) / lengths.length,
    ),
  ),
  openingFrequency: ordered(ofTerm((term, { opening }) => log1p(opening[term]))),
}
