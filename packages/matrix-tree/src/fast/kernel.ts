/**
 * Rounding to zero is harmless as long as heads drawn independently form a tree at least this often:
 * a weight that underflowed then belongs to trees of probability below e^-100.
 */
export const LEAST_TREE_CHANCE = Math.exp(-600)

/**
 * Float64 elimination for graphs of one size, n ≥ 1. Tables have the layout of `Graph`.
 * Each step needs the ones above it.
 */
export interface Kernel {
  readonly size: number
  readonly scores: Float64Array
  readonly shifts: Float64Array
  readonly weights: Float64Array
  readonly pivots: Float64Array
  readonly marginals: Float64Array
  readonly tangents: Float64Array
  /** True only if no score is NaN or +Infinity. */
  scoresAreValid(): boolean
  /** Sets `shifts` to each dependent's best score, the root's row left out. */
  findShifts(): void
  /** Sets `weights` to exp(scores − shifts). The root's row is for the caller to fill afterwards. */
  exponentiate(): void
  /** Removes the nodes in order and sets `pivots`, whose product is Z. False if underflow may have mattered. */
  eliminate(singleRoot: boolean): boolean
  /** Sets `marginals`, by the reverse pass. */
  reverse(singleRoot: boolean): void
  /** Replaces the direction in `tangents` by the derivative of the marginals along it. */
  differentiate(singleRoot: boolean): void
}
