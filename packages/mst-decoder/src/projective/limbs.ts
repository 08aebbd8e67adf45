import type { Graph } from '../graph'

/** A lead of one unit outweighs every lower limb by this ratio already, and a larger one could overflow. */
const LARGEST_RATIO = 2 ** 60

/**
 * Scores cut into whole-numbered limbs, most significant first, each short enough that float64 adds a tree's worth of
 * them with no rounding. So exact comparisons cost the same whether or not they are close.
 */
export interface Limbs {
  /** A table for each limb, laid out as the scores. A forbidden arc's first limb is `-Infinity`. */
  digits: Float64Array[]
  /** How many of each limb's units make one of the limb before it. */
  ratios: number[]
}

export function cutIntoLimbs({ size, scores }: Graph): Limbs {
  const rests = scores.slice()
  const bits = 52 - Math.ceil(Math.log2(size + 1))
  const limbs: Limbs = { digits: [], ratios: [] }
  let largest = shrinkMask(rests, size)
  for (let previous = Infinity; largest > 0 || limbs.digits.length % 2 === 1 || previous === Infinity;) {
    const unit = Math.max(2 ** (Math.floor(Math.log2(largest)) + 1 - bits), Number.MIN_VALUE)
    const digits = new Float64Array(rests.length)
    largest = 0
    for (let arc = 0; arc < rests.length; arc++) {
      digits[arc] = Math.trunc(rests[arc] / unit)
      rests[arc] = digits[arc] === -Infinity ? 0 : rests[arc] - digits[arc] * unit
      largest = Math.max(largest, Math.abs(rests[arc]))
    }
    limbs.digits.push(digits)
    limbs.ratios.push(Math.min(previous / unit, LARGEST_RATIO))
    previous = unit
  }
  return limbs
}

/**
 * If the largest magnitude outweighs all others together, as a mask does, any other that does so ranks the trees
 * alike. The least such power of two takes its place, and needs no limb of its own. Returns the largest magnitude.
 */
function shrinkMask(scores: Float64Array, size: number): number {
  let largest = 0
  let next = 0
  for (let arc = 0; arc < scores.length; arc++) {
    const magnitude = Math.abs(scores[arc])
    if (magnitude <= next || magnitude === largest || magnitude === Infinity) continue
    next = Math.min(largest, magnitude)
    largest = Math.max(largest, magnitude)
  }
  const enough = next === 0 ? 1 : 2 ** Math.ceil(Math.log2(2 * (size + 1) * next))
  if (enough >= largest) return largest
  for (let arc = 0; arc < scores.length; arc++) {
    if (Math.abs(scores[arc]) === largest) scores[arc] = Math.sign(scores[arc]) * enough
  }
  return enough
}
