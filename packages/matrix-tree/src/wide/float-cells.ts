import { toFixed } from '../fixed-point'
import { STEP, type Cells } from './cells'

const UP = Math.exp(STEP)
const DOWN = Math.exp(-STEP)
const LARGEST = Math.exp(STEP / 2)
const SMALLEST = Math.exp(-STEP / 2)

/** A float64 mantissa and a float64 count of steps, which is exact up to 2^53. */
export class FloatCells implements Cells {
  private readonly mantissas: Float64Array
  private readonly steps: Float64Array

  constructor(count: number) {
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
