import { checkChoice } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { normalTail } from './normal'
import { differences } from './samples'

/** Named, and with defaults, as in `scipy.stats.wilcoxon`. */
export interface WilcoxonOptions {
  /** `greater` asks whether the system scores higher. Default `two-sided`. */
  alternative?: 'two-sided' | 'greater' | 'less'
  /** Equal scores are dropped before ranking (`wilcox`, the default) or after it (`pratt`). */
  zeroMethod?: 'wilcox' | 'pratt'
}

/** What `wilcoxon` returns. */
export interface WilcoxonResult {
  /** The sum of the positive ranks; when two-sided, the smaller of the positive and the negative sum. */
  statistic: number
  /** 1 if the two systems score the same on every document. */
  pValue: number
  /** `exact` up to 50 pairs, or 13 if there are ties or zeros; else the normal approximation. */
  method: 'exact' | 'asymptotic'
}

/** The chances of a sum of positive ranks at most, and at least, the one observed. */
type Tails = Record<'less' | 'greater', number>

/** Ranks by magnitude from 1, ties sharing their mean rank, each with the sign of its value. */
function signedRanks(values: Float64Array): number[] {
  const sorted = [...values].sort((a, b) => Math.abs(a) - Math.abs(b))
  const ranks: number[] = []
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (end < sorted.length && Math.abs(sorted[end]) === Math.abs(sorted[start])) end++
    for (let place = start; place < end; place++)
      ranks.push((Math.sign(sorted[place]) * (start + end + 1)) / 2)
  }
  return ranks
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** Counts the assignments of signs by their sum. Shared ranks are halves, so all are doubled. */
function exactTails(ranks: number[], positive: number): Tails {
  const ways = new Array<number>(2 * sum(ranks) + 1).fill(0)
  ways[0] = 1
  for (const rank of ranks) {
    for (let total = ways.length - 1; total >= 2 * rank; total--) ways[total] += ways[total - 2 * rank]
  }
  const all = 2 ** ranks.length
  return { less: sum(ways.slice(0, 2 * positive + 1)) / all, greater: sum(ways.slice(2 * positive)) / all }
}

/** A variance taken from the ranks themselves holds the corrections for ties and zeros. */
function normalTails(ranks: number[], positive: number): Tails {
  if (ranks.length === 0) return { less: 1, greater: 1 }
  const z = (positive - sum(ranks) / 2) / Math.sqrt(sum(ranks.map((rank) => rank * rank)) / 4)
  return { less: normalTail(-z), greater: normalTail(z) }
}

/** Wilcoxon's signed-rank test on two systems' scores for the same documents, with SciPy's results. */
export function wilcoxon(
  system: ArrayLike<number>,
  baseline: ArrayLike<number>,
  options: WilcoxonOptions = {},
): WilcoxonResult {
  checkOptionNames('wilcoxon', options, ['alternative', 'zeroMethod'])
  const { alternative = 'two-sided', zeroMethod = 'wilcox' } = options
  checkChoice('wilcoxon: alternative', alternative, ['two-sided', 'greater', 'less'])
  checkChoice('wilcoxon: zeroMethod', zeroMethod, ['wilcox', 'pratt'])
  const values = differences('wilcoxon', system, baseline)
  const ranked = zeroMethod === 'pratt' ? values : values.filter((value) => value !== 0)
  const signed = signedRanks(ranked).filter((rank) => rank !== 0)
  const ranks = signed.map(Math.abs)
  const positive = sum(signed.filter((rank) => rank > 0))

  const hasTiesOrZeros = new Set(ranks).size < values.length
  const method = values.length <= (hasTiesOrZeros ? 13 : 50) ? 'exact' : 'asymptotic'
  const tails = method === 'exact' ? exactTails(ranks, positive) : normalTails(ranks, positive)
  if (alternative !== 'two-sided') return { statistic: positive, pValue: tails[alternative], method }
  return {
    statistic: Math.min(positive, sum(ranks) - positive),
    pValue: Math.min(1, 2 * Math.min(tails.less, tails.greater)),
    method,
  }
}
