import { atMost, type Row, type Term } from './program'

// With whole coefficients of this many bits, HiGHS's tolerances stay below one unit.
const DIGIT_BITS = 16n
const DIGIT_MASK = (1n << DIGIT_BITS) - 1n

/**
 * `Σ coefficient · x ≤ max` in whole numbers of any size. Given weights of 1e9 and 1e9 + 1 as they are, a
 * floating-point solver oversteps the bound or fails; this hands it only rows that it can keep exactly.
 */
export class WholeRow {
  private readonly coefficients: bigint[]
  private readonly max: bigint
  /** How many low bits must go for every coefficient to fit in one digit. */
  private readonly excessBits: bigint

  constructor(
    private readonly name: string,
    private readonly terms: Term[],
    max: number,
  ) {
    const [bound, ...coefficients] = toWholeNumbers([
      loosen(max, 1),
      ...terms.map((term) => loosen(term[1], -1)),
    ])
    const total = (sign: bigint): bigint =>
      coefficients.reduce((sum, term) => (term * sign > 0n ? sum + term : sum), 0n)
    this.coefficients = coefficients
    this.max = bound > total(1n) ? total(1n) : bound < total(-1n) ? total(-1n) - 1n : bound
    const bits = coefficients
      .reduce((union, term) => union | (term < 0n ? -term : term), 0n)
      .toString(2).length
    this.excessBits = bits > DIGIT_BITS ? BigInt(bits) - DIGIT_BITS : 0n
  }

  /** Whether the row has only the first `count` variables. */
  isOver(count: number): boolean {
    return this.terms.every(([variable]) => variable < count)
  }

  holds(isSelected: (variable: number) => boolean): boolean {
    const { terms, coefficients } = this
    return (
      terms.reduce((sum, [variable], at) => (isSelected(variable) ? sum + coefficients[at] : sum), 0n) <=
      this.max
    )
  }

  /** The row rounded down to its leading digit, which lets through all that the row does and a little more. */
  leadingDigit(): Row {
    return this.digitRow(this.name, (value) => value >> this.excessBits)
  }

  /** The row exactly, as a long addition: a row for each digit, joined by new whole variables that hold the carries. */
  allDigits(addCarry: () => number): Row[] {
    const rows: Row[] = []
    let carryIn: Term[] = []
    for (let shift = 0n; shift < this.excessBits; shift += DIGIT_BITS) {
      const mask = DIGIT_MASK & ((1n << (this.excessBits - shift)) - 1n)
      const row = this.digitRow(`${this.name}_${shift}`, (value) => (value >> shift) & mask)
      const carry = addCarry()
      row.terms.push(...carryIn, [carry, -Number(mask + 1n)])
      rows.push(row)
      carryIn = [[carry, 1]]
    }
    const last = this.leadingDigit()
    last.terms.push(...carryIn)
    return [...rows, last]
  }

  private digitRow(name: string, digitOf: (value: bigint) => bigint): Row {
    const terms = this.terms.map(([variable], at): Term => [variable, Number(digitOf(this.coefficients[at]))])
    return atMost(name, terms, Number(digitOf(this.max)))
  }
}

/** Each finite side of a row. */
export function toWholeRows({ name, terms, min, max }: Row): WholeRow[] {
  const negated = terms.map(([variable, coefficient]): Term => [variable, -coefficient])
  return [
    ...(max < Infinity ? [new WholeRow(`${name}_max`, terms, max)] : []),
    ...(min > -Infinity ? [new WholeRow(`${name}_min`, negated, -min)] : []),
  ]
}

/** A fraction gives way by its last bit or two, so that 0.1 + 0.2 fits in 0.3. */
function loosen(value: number, direction: 1 | -1): number {
  return Number.isInteger(value) ? value : value + direction * Math.abs(value) * Number.EPSILON
}

/** The numbers times the lowest power of two that makes them all whole. */
function toWholeNumbers(values: number[]): bigint[] {
  const fractions = values.map((value) => {
    let bits = 0
    for (; !Number.isInteger(value); value *= 2) bits++
    return { numerator: BigInt(value), bits }
  })
  const mostBits = fractions.reduce((most, { bits }) => Math.max(most, bits), 0)
  return fractions.map(({ numerator, bits }) => numerator << BigInt(mostBits - bits))
}
