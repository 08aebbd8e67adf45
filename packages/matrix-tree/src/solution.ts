/** A graph's distribution, solved by one arithmetic or another. Tables may be overwritten by the next solution. */
export interface Solution {
  logPartition(): number
  /** The log partition in fixed point, from which a tree's score can be taken without cancellation. */
  exactLogPartition(): bigint
  marginals(): Float64Array
  /** The derivative of the marginals as the scores move along `direction`. */
  derivative(direction: Float64Array): Float64Array
  /** The entropy of the heads. */
  entropy(): number
}
