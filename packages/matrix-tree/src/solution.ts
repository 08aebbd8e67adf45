import type { Random } from '@sumo/internal/random'

/** About how far off a marginal may be: absolutely in float64, and relatively with unbounded exponents. */
export const MARGINAL_ERROR = 1e-15

/** A graph's distribution over heads. Its tables, and it too, may be overwritten by the next solution. */
export interface Solution {
  logPartition(): number
  /** The log partition in fixed point, from which a tree's score can be taken without cancellation. */
  exactLogPartition(): bigint
  marginals(): Float64Array
  /** About how far off one of the marginals may be; at most `MARGINAL_ERROR`. */
  marginalError(arc: number): number
  /** The derivative of the marginals as the scores move along `direction`. */
  derivative(direction: Float64Array): Float64Array
  entropy(): number
  /** The same distribution with a small relative error in every marginal. */
  widen(): WidestSolution
}

/** A solution for scores of any scale. */
export interface WidestSolution extends Solution {
  /** Σ marginal · value in fixed point, from marginals with as many digits as the largest value needs. */
  exactExpectation(values: Float64Array): bigint
}

export interface ProjectiveSolution extends Solution {
  /** Draws a tree in O(n²). Head n is the root. */
  sample(random: Random): Int32Array
}

/** For each dependent, the arc of its likeliest head. It has one head, so its scores can be measured from that. */
export function findLikeliestArcs(marginals: Float64Array, size: number): Int32Array {
  const likeliest = Int32Array.from({ length: size }, (_, node) => node)
  marginals.forEach((marginal, arc) => {
    if (marginal > marginals[likeliest[arc % size]]) likeliest[arc % size] = arc
  })
  return likeliest
}
