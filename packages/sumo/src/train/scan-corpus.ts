import type { Example } from '@sumo/text'
import { MIN_DOCUMENTS } from '../features/corpus-statistics'
import { readTokens } from '../features/tokens'
import type { ModelConfig } from '../config/model-config'
import type { Vocabulary } from '../config/vocabulary'
import { extendFingerprint } from './fingerprint'
import { checkTargets, referenceTerms, sentencesToRead } from './example'
import { TermCounts } from './term-counts'

/** What one pass over the training data found. */
export interface CorpusCounts {
  documents: number
  /** Documents longer than the window, of which training reads the beginning. */
  cut: number
  /** Documents without a sentence, which training passes over. */
  empty: number
}

/** Beyond the embedded terms, so that the vocabulary's file stays small on any corpus. */
const MOST_COUNTED_TERMS = 30_000
/** Enough more than are kept that forgetting the rarest seldom touches those. */
const TRACKED_TERMS = 2 ** 17
const TRACKED_PER_EMBEDDED_TERM = 16

/** `extras` is whatever else decides the run, which the fingerprint covers too. */
export async function scanCorpus(
  examples: Iterable<Example> | AsyncIterable<Example>,
  config: ModelConfig,
  extras: unknown[],
): Promise<{ found: CorpusCounts; vocabulary: Vocabulary; fingerprint: number }> {
  const found = { documents: 0, cut: 0, empty: 0 }
  const usesCounts = config.statistics || config.contentPrior || config.pairFeatures
  const wanted = Math.max(config.embeddedTerms, usesCounts ? MOST_COUNTED_TERMS : 0)
  const counts = new TermCounts(Math.max(TRACKED_TERMS, TRACKED_PER_EMBEDDED_TERM * config.embeddedTerms))
  let fingerprint = extras.reduce<number>((earlier, extra) => extendFingerprint(earlier, extra), 0)
  for await (const example of examples) {
    fingerprint = extendFingerprint(fingerprint, example.text, example.references, example.labels)
    const { sentences, count, isCut } = sentencesToRead(example, config)
    checkTargets(example, count, config)
    const texts = sentences.map(({ text }) => text)
    found.documents++
    if (isCut) found.cut++
    if (texts.length === 0) found.empty++
    counts.add(readTokens(texts, config).terms, new Set(referenceTerms(example, config).flat()))
  }
  if (found.documents === found.empty) throw new Error('the training data holds no document with a sentence')
  const commonest = counts.commonest(wanted, config.statistics ? MIN_DOCUMENTS : 1)
  return { found, vocabulary: { documents: found.documents, ...commonest }, fingerprint }
}
