import type { Example } from '@sumo/text'
import { MIN_DOCUMENTS } from '../input/lexicon'
import { readTokens } from '../input/tokens'
import type { ModelConfig } from '../model/config'
import { checksum } from '../model/model'
import type { Vocabulary } from '../model/vocabulary'
import { checkTargets, referenceTerms, windowOf } from './lesson'

/** What one pass over the training data found. */
export interface Survey {
  documents: number
  /** Documents longer than the window, of which training reads the beginning. */
  cut: number
  /** Documents without a sentence, which training passes over. */
  empty: number
}

/** Beyond the embedded terms, so that the vocabulary's file stays small on any corpus. */
const MOST_COUNTED_TERMS = 30_000
/** Past this, the rarest terms so far are forgotten, which keeps memory flat. */
const MOST_TRACKED_TERMS = 400_000

/** `extras` is whatever else the run learns from, which the fingerprint covers too. */
export async function surveyCorpus(
  examples: Iterable<Example> | AsyncIterable<Example>,
  config: ModelConfig,
  extras: unknown[],
): Promise<{ survey: Survey; vocabulary: Vocabulary; fingerprint: number }> {
  const survey = { documents: 0, cut: 0, empty: 0 }
  const counts = new Map<string, { documents: number; references: number }>()
  let fingerprint = 0
  const mixIn = (...parts: unknown[]): void => {
    fingerprint = parseInt(checksum(new TextEncoder().encode(JSON.stringify([fingerprint, ...parts]))), 16)
  }
  for (const extra of extras) mixIn(extra)
  for await (const example of examples) {
    mixIn(example.text, example.references, example.labels)
    const { texts, count, isCut } = windowOf(example, config)
    checkTargets(example, count, config)
    survey.documents++
    if (isCut) survey.cut++
    if (texts.length === 0) survey.empty++
    const inReference = new Set(referenceTerms(example, config).flat())
    for (const term of readTokens(texts, config).terms) {
      let tally = counts.get(term)
      // A copy, since a slice would keep its whole document in memory.
      if (!tally) counts.set(structuredClone(term), (tally = { documents: 0, references: 0 }))
      tally.documents++
      if (inReference.has(term)) tally.references++
    }
    if (counts.size <= MOST_TRACKED_TERMS) continue
    for (let floor = 1; counts.size > MOST_TRACKED_TERMS / 2; floor++) {
      for (const [term, { documents }] of counts) if (documents <= floor) counts.delete(term)
    }
  }
  if (survey.documents === survey.empty)
    throw new Error('the training data holds no document with a sentence')

  const kept = [...counts]
    .filter(([, { documents }]) => !config.statistics || documents >= MIN_DOCUMENTS)
    .sort(([first, a], [second, b]) => b.documents - a.documents || (first < second ? -1 : 1))
    .slice(
      0,
      Math.max(
        config.embeddedTerms,
        config.statistics || config.contentPrior || config.pairFeatures ? MOST_COUNTED_TERMS : 0,
      ),
    )
  const vocabulary = {
    documents: survey.documents,
    terms: kept.map(([term]) => term),
    inDocuments: kept.map(([, { documents }]) => documents),
    inReferences: kept.map(([, { references }]) => references),
  }
  return { survey, vocabulary, fingerprint }
}
