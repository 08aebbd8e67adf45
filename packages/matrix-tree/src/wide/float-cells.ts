import { toFixed } from '../fixed-point'
import { Cells, STEP } from './cells'

const UP = Math.exp(STEP)
const DOWN = Math.exp(-STEP)
const LARGEST = Math.exp(STEP / 2)
const SMALLEST = Math.exp(-STEP / 2)

/** A float64 mantissa and a float64 count of steps, which is exact up to 2^53. */
export class FloatCells extends Cells {
  private readonly mantissas: Float64Array
  private readonly steps: Float64Array

  constructor(count: number) {
    super()
    this.mantissas = new Float64Array(count)
    this.steps = new Float64Array(count)
  }

  set(cell: number, mantissa: number, steps: bigint | number): void {
    this.store(cell, mantissa, Number(steps))
  }

  clear(cell: number): void {
    this.mantissas[cell] = 0
  }

  isZero(cell: number): boolean {
    return this.mantissas[cell] === 0
  }

  copy(target: number, source: number): void {
    this.mantissas[target] = this.mantissas[source]
    this.steps[target] = this.steps[source]
  }

  multiplyAdd(target: number, left: number, right: number): void {
    const { mantissas, steps } = this
    const held = mantissas[target]
    const productSteps = steps[left] + steps[right]
    const gap = held === 0 ? Infinity : productSteps - steps[target]
    // Two steps apart, the smaller term is below e^-64 of the larger.
    if (gap < -1) return
    const product = mantissas[left] * mantissas[right]
    if (gap === -1) this.store(target, held + product * DOWN, steps[target])
    else this.store(target, product + (gap === 0 ? held : gap === 1 ? held * DOWN : 0), productSteps)
  }

  // The two inner loops take a short cut for terms that are at their sum's step, as most are.

  override addScaled(target: number, left: number, right: number, offsets: Int32Array): void {
    const { mantissas, steps } = this
    const factor = mantissas[right]
    const factorSteps = steps[right]
    for (let index = 0; index < offsets.length; index++) {
      const to = target + offsets[index]
      const from = left + offsets[index]
      const held = mantissas[to]
      const gap = steps[from] + factorSteps - steps[to]
      const sum = held + mantissas[from] * factor
      if (held > 0 && gap === 0 && sum < LARGEST) mantissas[to] = sum
      else if (held === 0 || gap >= -1) this.multiplyAdd(to, from, right)
    }
  }

  override addProducts(
    target: number,
    left: number,
    right: number,
    places: Int32Array,
    offsets: Int32Array,
  ): void {
    const { mantissas, steps } = this
    for (let index = 0; index < offsets.length; index++) {
      const first = left + offsets[index]
      const second = right + places[offsets[index]]
      const held = mantissas[target]
      const gap = steps[first] + steps[second] - steps[target]
      const sum = held + mantissas[first] * mantissas[second]
      if (held > 0 && gap === 0 && sum < LARGEST) mantissas[target] = sum
      else if ((held === 0 || gap >= -1) && mantissas[second] > 0) this.multiplyAdd(target, first, second)
    }
  }

  divide(target: number, divisor: number): void {
    const { mantissas, steps } = this
    this.store(target, mantissas[target] / mantissas[divisor], steps[target] - steps[divisor])
  }

  share(left: number, right: number, total: number): number {
    const { mantissas, steps } = this
    let ratio = (mantissas[left] * mantissas[right]) / mantissas[total]
    let gap = steps[left] + steps[right] - steps[total]
    if (gap < -8) return 0
    for (; gap < 0; gap++) ratio *= DOWN
    return gap > 0 ? ratio * UP : ratio
  }

  log(cell: number): bigint {
    return toFixed(STEP * this.steps[cell]) + toFixed(Math.log(this.mantissas[cell]))
  }

  private store(cell: number, mantissa: number, steps: number): void {
    const carry = mantissa > LARGEST ? 1 : mantissa < SMALLEST ? -1 : 0
    this.mantissas[cell] = carry === 0 ? mantissa : mantissa * (carry > 0 ? DOWN : UP)
    this.steps[cell] = steps + carry
  }
}
