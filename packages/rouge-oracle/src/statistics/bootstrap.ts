import { checkOptionNames } from '@sumo/internal/options'
import { createRandom } from '@sumo/internal/random'
import { checkCount, mismatch } from '../checks'
import type { Score } from '../scores/combine'
import type { Metric, RougeScores } from '../scores/rouge'
import { differences, mean, toSample } from './samples'

/** The same seed draws the same documents on every machine. */
export interface BootstrapOptions {
  /** Resamples to draw. Default 1,000. */
  samples?: number
  /** Between 0 and 1. Default 0.95. */
  confidence?: number
  /** Default 0. */
  seed?: number
}

/** A plain mean, with its percentile bootstrap interval. */
export interface Estimate {
  mean: number
  low: number
  high: number
}

/** `mean`, `low` and `high` are those of the system's score less the baseline's. */
export interface PairedEstimate extends Estimate {
  /** Two-sided, and never below 1 / (samples + 1). */
  pValue: number
}

/** What `corpusRouge` returns. */
export type CorpusScores = Record<Metric, Record<keyof Score, Estimate>>

interface Resampled {
  estimate: Estimate
  means: Float64Array
}

/** Interpolates between neighbours, as NumPy's `quantile` does. */
function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1)
  const below = sorted[Math.floor(place)]
  return below + (sorted[Math.ceil(place)] - below) * (place % 1)
}

/** Resamples the rows of equally long columns, the same rows for each. */
function resample(caller: string, columns: Float64Array[], options: BootstrapOptions): Resampled[] {
  checkOptionNames(caller, options, ['samples', 'confidence', 'seed'])
  const { samples = 1000, confidence = 0.95, seed = 0 } = options
  checkCount(caller, 'samples', samples)
  if (!(confidence > 0 && confidence < 1)) {
    throw new RangeError(mismatch(caller, 'confidence', 'between 0 and 1', confidence))
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(mismatch(caller, 'seed', 'a whole number', seed))
  const random = createRandom(seed)
  const size = columns[0].length
  const draws = new Int32Array(size)
  const means = columns.map(() => new Float64Array(samples))
  for (let sample = 0; sample < samples; sample++) {
    draws.fill(0)
    for (let draw = 0; draw < size; draw++) draws[Math.floor(random() * size)]++
    columns.forEach((values, column) => {
      let sum = 0
      for (let row = 0; row < size; row++) sum += draws[row] * values[row]
      means[column][sample] = sum / size
    })
  }
  const tail = (1 - confidence) / 2
  return columns.map((values, column) => {
    const sorted = means[column].sort()
    const estimate = { mean: mean(values), low: quantile(sorted, tail), high: quantile(sorted, 1 - tail) }
    return { estimate, means: sorted }
  })
}

/** The mean of one value for each document, with a bootstrap interval. */
export function bootstrapMean(values: ArrayLike<number>, options: BootstrapOptions = {}): Estimate {
  return resample('bootstrapMean', [toSample('bootstrapMean', 'values', values)], options)[0].estimate
}

/** `bootstrapMean` of every measure of every metric, from the documents' `rouge` scores. */
export function corpusRouge(scores: readonly RougeScores[], options: BootstrapOptions = {}): CorpusScores {
  if (!Array.isArray(scores) || scores.length === 0) {
    throw new RangeError(mismatch('corpusRouge', 'scores', "at least one document's scores", scores))
  }
  const columns = (['rouge1', 'rouge2', 'rougeL', 'rougeLsum'] as const).flatMap((metric) =>
    (['precision', 'recall', 'f1'] as const).map((measure) => {
      const values = scores.map((score: RougeScores) => score?.[metric]?.[measure])
      return toSample('corpusRouge', `${metric}.${measure} of scores`, values)
    }),
  )
  const estimates = resample('corpusRouge', columns, options).map(({ estimate }) => estimate)
  const metric = (place: number): Record<keyof Score, Estimate> => {
    const [precision, recall, f1] = estimates.slice(3 * place)
    return { precision, recall, f1 }
  }
  return { rouge1: metric(0), rouge2: metric(1), rougeL: metric(2), rougeLsum: metric(3) }
}

/**
 * The paired bootstrap over two systems' scores on the same documents. The p-value is the share of
 * resampled mean differences that lie at least as far from the observed one as zero does.
 */
export function pairedBootstrap(
  system: ArrayLike<number>,
  baseline: ArrayLike<number>,
  options: BootstrapOptions = {},
): PairedEstimate {
  const values = differences('pairedBootstrap', system, baseline)
  const [{ estimate, means }] = resample('pairedBootstrap', [values], options)
  // One document resamples only to itself, which is no evidence.
  if (values.length === 1) return { ...estimate, pValue: 1 }
  // Without the slack, rounding would decide whether a resample whose mean is exactly zero counts.
  const distance = Math.abs(estimate.mean) * (1 - 1e-9)
  const extreme = means.filter((value) => Math.abs(value - estimate.mean) >= distance).length
  return { ...estimate, pValue: (extreme + 1) / (means.length + 1) }
}
