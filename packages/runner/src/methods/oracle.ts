import { oracle, type OracleOptions, type OracleResult } from '@sumo/rouge-oracle'
import { buildSummary, resolveBudget, type Summary } from '@sumo/selection'
import { type Document, type Example, sentencesOf, type Span } from '@sumo/text'
import type { LengthLimit } from './options'

/** The oracle's options, with limits measured as every other method's are. */
export type LabelOptions = Omit<OracleOptions, 'wordCounts'> & LengthLimit

export function runOracle(
  sentences: Span[],
  references: string[] | undefined,
  options: LabelOptions,
): OracleResult {
  if (!references?.length) throw new Error('the oracle needs a reference summary, and there is none')
  const { costs, capacity } = resolveBudget(sentences, options)
  // A small ratio of a short document may leave no room at all, and the oracle wants a limit of at least 1.
  const limit =
    options.words === undefined && options.ratio === undefined
      ? {}
      : { words: capacity || 1, wordCounts: capacity > 0 ? costs : costs.map(() => 2) }
  return oracle(
    sentences.map(({ text }) => text),
    references,
    { ...options, ...limit },
  )
}

export function summarizeByOracle(
  example: Document & Partial<Pick<Example, 'references'>>,
  options: LabelOptions,
): Summary {
  const sentences = sentencesOf(example)
  const { selected, softLabels } = runOracle(sentences, example.references, options)
  const units = sentences.map((sentence, index) => ({ ...sentence, score: softLabels[index] }))
  return buildSummary(example, units, selected)
}
