import type { Config } from '../config/model-config'
import type { AnalyzedDocument } from '../features/feature'
import { extendNgrams } from '../features/ngrams'
import { SentenceVectors, vectorsOf } from '../features/similarity'
import type { Tokens } from '../features/tokens'
import { concatenate } from '../network/backend'
import { chanceOf, wordChances, wordEvents } from '../network/word-chances'
import { flawsOf } from './flaws'
import { antecedentOf, needsOf } from './needs'
import { depthsOf, hasOutline, topicSentences } from './outline'
import type { Reading } from './reading'

/** From this probability up, a sentence is said to need the one before. */
export const NEEDY = 0.5

/** The sentences that selection weighs, of one document or of several end to end. Lists are by sentence. */
export interface ScoredSentences {
  /** Indices among all the documents' units. */
  units: number[]
  roots: Float32Array
  /** The probability of needing the sentence before, which is 0 for a document's first. */
  needs: Float32Array
  /** A number that it shares with the others of its section. */
  sections: number[]
  /** The sentences of the author's own summary. */
  abstract: number[]
  /** The sentences that state one document's topic, best first. */
  topic: number[]
  /** The sentences that another document has word for word, with a higher score. They count, but are never selected. */
  copies: ReadonlySet<number>
  flawOf(sentence: number): number
  isInOutline(sentence: number): boolean
  depthOf(sentence: number): number
  /** Whether an earlier sentence names the person that a sentence's "he" or "she" stands for, if that is all it needs. */
  namesAntecedent(earlier: number, sentence: number): boolean
  tokens: Pick<Tokens, 'terms' | 'termOf' | 'starts' | 'lengths'>
  bigrams: AnalyzedDocument['bigrams']
  vectors: SentenceVectors
  /** See `wordEvents`. Absent for a query, and for a model without a word head. */
  chances?: Float32Array
}

type Final = NonNullable<Reading['final']>

/** One vocabulary for several documents. */
function joinWords(finals: Final[]): Pick<ScoredSentences, 'tokens' | 'bigrams' | 'vectors'> {
  const [indexOf, idf] = [new Map<string, number>(), [] as number[]]
  const [joined, starts]: number[][] = [[], [0]]
  for (const {
    document: { tokens, corpus },
  } of finals) {
    const indices = tokens.terms.map((term, own) => {
      if (!indexOf.has(term)) indexOf.set(term, idf.push(corpus.idf[own]) - 1)
      return indexOf.get(term) ?? 0
    })
    for (const end of tokens.starts.slice(1)) starts.push(joined.length + end)
    for (const term of tokens.termOf) joined.push(indices[term])
  }
  const termOf = new Int32Array(joined)
  const tokens = {
    terms: [...indexOf.keys()],
    termOf,
    starts,
    lengths: finals.flatMap(({ document }) => document.tokens.lengths),
  }
  return {
    tokens,
    bigrams: extendNgrams(termOf, tokens),
    vectors: new SentenceVectors(tokens, Float32Array.from(idf)),
  }
}

/** A word's odds add up over the documents, so what several of them say counts for more. */
function joinChances(
  finals: Final[],
  chances: Float32Array[],
  words: Pick<ScoredSentences, 'tokens' | 'bigrams'>,
): Float32Array {
  const joint = wordEvents(words)
  const odds = new Float32Array(joint.count)
  let first = 0
  finals.forEach(({ document }, index) => {
    const [{ eventOf }, left] = [wordEvents(document), chances[index]]
    eventOf.forEach((event, at) => {
      if (event < 0) return
      odds[joint.eventOf[first + at]] += left[event] / (1 + 1e-6 - left[event])
      left[event] = 0
    })
    first += eventOf.length
  })
  return odds.map(chanceOf)
}

function findCopies(texts: string[], roots: Float32Array): Set<number> {
  const best = new Map<string, number>()
  texts.forEach((text, sentence) => {
    if (!best.has(text) || roots[sentence] > roots[best.get(text) ?? 0]) best.set(text, sentence)
  })
  return new Set([...texts.keys()].filter((sentence) => best.get(texts[sentence]) !== sentence))
}

/** `firstUnit` is where a document's units begin among all. */
export function joinSentences(
  readings: (Reading & { firstUnit: number })[],
  config: Config,
): ScoredSentences {
  const read = readings.flatMap(({ final, firstUnit }) => (final ? [{ ...final, firstUnit }] : []))
  const { document } = read[0]
  const words =
    read.length === 1
      ? { tokens: document.tokens, bigrams: document.bigrams, vectors: vectorsOf(document) }
      : joinWords(read)
  const chances = read.flatMap((final) =>
    final.words ? [wordChances(final.document, final.words, config.wordPooling)] : [],
  )
  const places = read.flatMap(({ document, firstUnit }) =>
    document.sentences.map((own, sentence) => ({ document, firstUnit, own, sentence })),
  )
  const roots = concatenate(read.map((final) => final.roots))
  let section = 0
  return {
    ...words,
    units: places.map(({ firstUnit, own }) => firstUnit + own.unit),
    roots,
    copies:
      read.length > 1
        ? findCopies(
            places.map(({ own }) => own.text),
            roots,
          )
        : new Set(),
    needs: concatenate(read.map(({ document, needs }) => needsOf(document, needs))),
    sections: places.map(({ own, sentence }, at) =>
      sentence === 0 || own.section !== places[at - 1].own.section ? ++section : section,
    ),
    abstract: [...places.keys()].filter((at) => places[at].own.role === 'abstract'),
    topic: read.length === 1 ? topicSentences(document, read[0].roots) : [],
    isInOutline: (at) => hasOutline(places[at].document),
    depthOf: (at) => depthsOf(places[at].document)(places[at].sentence),
    flawOf: (at) => flawsOf(places[at].document)(places[at].sentence),
    namesAntecedent(earlier, later) {
      const [{ document, sentence }, other] = [places[later], places[earlier]]
      const { termOf, starts } = document.tokens
      const person = other.document === document ? antecedentOf(document)(sentence) : -1
      return (
        person >= 0 && termOf.subarray(starts[other.sentence], starts[other.sentence + 1]).includes(person)
      )
    },
    chances: chances.length > 1 ? joinChances(read, chances, words) : chances[0],
  }
}
