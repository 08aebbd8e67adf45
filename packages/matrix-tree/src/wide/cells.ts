/** A score is split into `STEP` times a whole number and a remainder; being a power of two, it splits exactly. */
export const STEP = 128

/** Numbered cells, each holding a non-negative number far outside float64's range. All start at zero. */
export interface Cells {
  /** Sets a cell to mantissa · exp(STEP · steps). */
  set(cell: number, mantissa: number, steps: bigint | number): void
  clear(cell: number): void
  isZero(cell: number): boolean
  copy(target: number, source: number): void
  /** target += left · right, for a left and a right that are not zero. */
  multiplyAdd(target: number, left: number, right: number): void
  /** target /= divisor, neither being zero. */
  divide(target: number, divisor: number): void
  /** left · right / total, as a float64, for a product that is a part of the total. */
  share(left: number, right: number, total: number): number
  /** The natural logarithm, in fixed point. */
  log(cell: number): bigint
}
