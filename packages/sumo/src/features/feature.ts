// Saved weights depend on what each feature gives. To change one, add another under a new name.
import type { TermStatistics } from './corpus-statistics'
import type { PlacedSentence } from './layout'
import type { Ngrams } from './ngrams'
import type { Tokens } from './tokens'

/** What the model is kept from seeing. */
export interface Hidden {
  capitals?: boolean
  /** Where a sentence stands, which in news says much and deep in a book nothing. */
  order?: boolean
}

/** What features are computed from. */
export interface AnalyzedDocument {
  sentences: readonly PlacedSentence[]
  tokens: Tokens
  bigrams: Ngrams
  corpus: TermStatistics
  hidden: Hidden
}

/**
 * Prepares for a document, then gives the value of each token or sentence by its index. Nothing means all zeros.
 * Values should lie within a few units of zero, so features shift and scale what they measure by its usual size.
 */
export type Feature = (document: AnalyzedDocument) => ((index: number) => number) | undefined

/** The same for two sentences, of which the first may be the head of the second. */
export type PairFeature = (
  document: AnalyzedDocument,
) => ((head: number, dependent: number) => number) | undefined

/** Features by name. A sentence's feature may stand among a model's `tokenFeatures`: each token then has its sentence's value. */
export interface Features {
  token?: Record<string, Feature>
  sentence?: Record<string, Feature>
  pair?: Record<string, PairFeature>
}

/** Computes something once for each document, however many features need it. */
export function shared<Value>(
  compute: (document: AnalyzedDocument) => Value,
): (document: AnalyzedDocument) => Value {
  const key = Symbol()
  return (document: AnalyzedDocument & { [key]?: Value }) => (document[key] ??= compute(document))
}

/** Makes a feature zero where the order of sentences is hidden. */
export function ordered<Value>(
  feature: (document: AnalyzedDocument) => Value,
): (document: AnalyzedDocument) => Value | undefined {
  return (document) => (document.hidden.order ? undefined : feature(document))
}

const LOGS = Float32Array.from({ length: 256 }, (_, count) => Math.log1p(count))

/** ln(1 + count). */
export const log1p = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log1p(count))
