import type { Table } from '../types'

/**
 * Rounding to zero is harmless as long as heads drawn independently form a tree at least this often:
 * a weight that underflowed then belongs to trees of probability below e^-100.
 */
export const LEAST_TREE_CHANCE = Math.exp(-600)

/**
 * Elimination for graphs of one size, n ≥ 1. Tables have the layout of `Graph`.
 * Each step needs the ones above it.
 */
export interface Kernel<Values extends Table = Float64Array> {
  readonly size: number
  readonly scores: Values
  readonly shifts: Values
  readonly weights: Values
  readonly pivots: Values
  readonly marginals: Values
  readonly tangents: Values
  /** True only if no score is NaN or +Infinity. */
  scoresAreValid(): boolean
  /** Sets `shifts` to each dependent's best score, the root's row left out. */
  findShifts(): void
  /** Sets `weights` to exp(scores − shifts). */
  exponentiate(): void
  /** Removes the nodes in order and sets `pivots`, whose product is Z. False if underflow may have mattered. */
  eliminate(singleRoot: boolean): boolean
  /** Sets `marginals`, by the reverse pass. */
  reverse(singleRoot: boolean): void
  /** Replaces the direction in `tangents` by the derivative of the marginals along it. */
  differentiate(singleRoot: boolean): void
}
