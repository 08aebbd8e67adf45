import { Cells } from './cells'

/** A larger share is 1 but for rounding, and must leave nothing of a masked arc's slope, which may be huge. */
const WHOLE = 1 - 2 ** -50

/**
 * Cells that also carry the derivative of their logarithm. It adds under products and averages under sums,
 * so it stays in float64's range whatever the values are. With `mixing`, each sum also adds the entropy of
 * its two shares, which makes the slope of Z the entropy of the trees, with no score ever subtracted.
 */
export class SlopedCells extends Cells {
  readonly slopes: Float64Array

  constructor(
    private readonly values: Cells,
    count: number,
    private readonly mixing: boolean,
  ) {
    super()
    this.slopes = new Float64Array(count)
  }

  set(cell: number, mantissa: number, steps: bigint | number): void {
    this.values.set(cell, mantissa, steps)
  }

  clear(cell: number): void {
    this.values.clear(cell)
    this.slopes[cell] = 0
  }

  isZero(cell: number): boolean {
    return this.values.isZero(cell)
  }

  copy(target: number, source: number): void {
    this.values.copy(target, source)
    this.slopes[target] = this.slopes[source]
  }

  multiplyAdd(target: number, left: number, right: number): void {
    const { values, slopes } = this
    values.multiplyAdd(target, left, right)
    const rounded = values.share(left, right, target)
    const share = rounded > WHOLE ? 1 : rounded
    slopes[target] = (1 - share) * slopes[target] + share * (slopes[left] + slopes[right])
    if (this.mixing && share > 0 && share < 1) {
      slopes[target] -= share * Math.log(share) + (1 - share) * Math.log1p(-share)
    }
  }

  divide(target: number, divisor: number): void {
    this.values.divide(target, divisor)
    this.slopes[target] -= this.slopes[divisor]
  }

  share(left: number, right: number, total: number): number {
    return this.values.share(left, right, total)
  }

  log(cell: number): bigint {
    return this.values.log(cell)
  }
}
