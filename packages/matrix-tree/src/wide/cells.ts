/** A score is split into `STEP` times a whole number and a remainder; being a power of two, it splits exactly. */
export const STEP = 128

/** Numbered cells, each holding a non-negative number far outside float64's range. All start at zero. */
export abstract class Cells {
  /** Sets a cell to mantissa · exp(STEP · steps). */
  abstract set(cell: number, mantissa: number, steps: bigint | number): void
  abstract clear(cell: number): void
  abstract isZero(cell: number): boolean
  abstract copy(target: number, source: number): void
  /** target += left · right, for a left and a right that are not zero. */
  abstract multiplyAdd(target: number, left: number, right: number): void
  /** target /= divisor, neither being zero. */
  abstract divide(target: number, divisor: number): void
  /** left · right / total, as a float64, for a product that is a part of the total. */
  abstract share(left: number, right: number, total: number): number
  /** The natural logarithm, in fixed point. */
  abstract log(cell: number): bigint

  /** (target + i) += (left + i) · right for each i of `offsets`, with no left and no right being zero. */
  addScaled(target: number, left: number, right: number, offsets: Int32Array): void {
    for (const offset of offsets) this.multiplyAdd(target + offset, left + offset, right)
  }

  /** target += (left + i) · (right + places[i]) for each i of `offsets`, with no left being zero. */
  addProducts(target: number, left: number, right: number, places: Int32Array, offsets: Int32Array): void {
    for (const offset of offsets) {
      if (!this.isZero(right + places[offset]))
        this.multiplyAdd(target, left + offset, right + places[offset])
    }
  }
}
