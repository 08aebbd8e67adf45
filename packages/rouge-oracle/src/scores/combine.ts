import type { Flavor } from '../options'

/** Each from 0 to 1. */
export interface Score {
  precision: number
  recall: number
  f1: number
}

/** What a candidate shares with one reference, and the size of each, in n-grams or tokens. */
export interface Overlap {
  hits: number
  candidate: number
  reference: number
}

/** Google keeps the reference with the best F; the others add up the counts of all. */
export function poolsReferences(flavor: Flavor): boolean {
  return flavor !== 'google'
}

/** C's `%.5f`, which sends an exact tie (an odd multiple of 1/64) to the even digit. */
function roundLikePerl(value: number): number {
  const scaled = value * 1e5
  const below = Math.floor(scaled)
  if (Math.abs(scaled - below - 0.5) > 1e-6) return Math.round(scaled) / 1e5
  return Number.isInteger(value * 64) ? (below + (below % 2)) / 1e5 : Number(value.toFixed(5))
}

function toScore({ hits, candidate, reference }: Overlap, flavor: Flavor): Score {
  const round = flavor === 'perl' ? roundLikePerl : Number
  const precision = hits === 0 ? 0 : round(hits / candidate)
  const recall = hits === 0 ? 0 : round(hits / reference)
  const f1 = precision + recall === 0 ? 0 : round((2 * precision * recall) / (precision + recall))
  return { precision, recall, f1 }
}

/** One score from the overlaps with each reference. */
export function combine(overlaps: Overlap[], flavor: Flavor): Score {
  if (!poolsReferences(flavor)) {
    const scores = overlaps.map((overlap) => toScore(overlap, flavor))
    return scores.reduce((best, score) => (score.f1 > best.f1 ? score : best))
  }
  const pooled = overlaps.reduce((sum, overlap) => ({
    hits: sum.hits + overlap.hits,
    candidate: sum.candidate + overlap.candidate,
    reference: sum.reference + overlap.reference,
  }))
  return toScore(pooled, flavor)
}
