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
}
