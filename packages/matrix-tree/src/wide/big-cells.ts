import { FRACTION_BITS, fromFixed, toFixed } from '../fixed-point'
import { Cells, STEP } from './cells'

/** Bits to a step, in fixed point. Its rounding cancels between trees whose scores are close. */
const BITS_PER_STEP = toFixed(STEP * Math.LOG2E)

/** Binary floating point on BigInt: any exponent, and a mantissa in [2^precision, 2^(precision + 1)). */
export class BigCells extends Cells {
  private readonly mantissas: bigint[]
  private readonly exponents: bigint[]
  private readonly overflow: bigint

  constructor(
    count: number,
    private readonly precision = FRACTION_BITS,
  ) {
    super()
    this.mantissas = new Array<bigint>(count).fill(0n)
    this.exponents = new Array<bigint>(count).fill(0n)
    this.overflow = 2n << precision
  }

  set(cell: number, mantissa: number, steps: bigint | number): void {
    const bits = BigInt(steps) * BITS_PER_STEP
    const value = mantissa * 2 ** fromFixed(BigInt.asUintN(Number(FRACTION_BITS), bits))
    const exponent = Math.floor(Math.log2(value)) - 1
    const scaled = toFixed(value / 2 ** exponent) << (this.precision - FRACTION_BITS)
    this.store(cell, scaled, (bits >> FRACTION_BITS) + BigInt(exponent))
  }

  clear(cell: number): void {
    this.mantissas[cell] = 0n
  }

  isZero(cell: number): boolean {
    return this.mantissas[cell] === 0n
  }

  copy(target: number, source: number): void {
    this.mantissas[target] = this.mantissas[source]
    this.exponents[target] = this.exponents[source]
  }

  multiplyAdd(target: number, left: number, right: number): void {
    const { mantissas, exponents, precision } = this
    const held = mantissas[target]
    const exponent = exponents[left] + exponents[right]
    const gap = held === 0n ? 0n : exponents[target] - exponent
    if (gap > precision) return
    const product = (mantissas[left] * mantissas[right]) >> precision
    if (gap > 0n) this.store(target, held + (product >> gap), exponents[target])
    else this.store(target, product + (held >> -gap), exponent)
  }

  divide(target: number, divisor: number): void {
    const { mantissas, exponents, precision } = this
    const quotient = (mantissas[target] << (precision + 1n)) / mantissas[divisor]
    this.store(target, quotient, exponents[target] - exponents[divisor] - 1n)
  }

  share(left: number, right: number, total: number): number {
    const exponent = this.exponents[left] + this.exponents[right] - this.exponents[total]
    return ((this.mantissa(left) * this.mantissa(right)) / this.mantissa(total)) * 2 ** Number(exponent)
  }

  /** `share` times 2^precision, with all its digits. */
  longShare(left: number, right: number, total: number): bigint {
    const { mantissas, exponents } = this
    const exponent = exponents[left] + exponents[right] - exponents[total]
    return ((mantissas[left] * mantissas[right]) / mantissas[total]) >> -exponent
  }

  log(cell: number): bigint {
    const scaled = (this.exponents[cell] * BigInt(STEP)) << (2n * FRACTION_BITS)
    return scaled / BITS_PER_STEP + toFixed(Math.log(this.mantissa(cell)))
  }

  private mantissa(cell: number): number {
    return fromFixed(this.mantissas[cell] >> (this.precision - FRACTION_BITS))
  }

  private store(cell: number, mantissa: bigint, exponent: bigint): void {
    for (; mantissa >= this.overflow; exponent++) mantissa >>= 1n
    this.mantissas[cell] = mantissa
    this.exponents[cell] = exponent
  }
}
