// Terms are held shrunk by a power of two, so that thousands of masks of -Number.MAX_VALUE cannot overflow.
const SHRINK = 2 ** -20

/** Several times the relative error of a short floating-point sum: a wider gap than this has the right sign. */
export const ROUNDING = 2 ** -49

/** What rounding takes from `first + second`; NaN if that overflows. */
export function errorOfSum(first: number, second: number): number {
  const total = first + second
  const share = total - first
  return first - (total - share) + (second - share)
}

/** A sum of finite numbers with no rounding, held as parts whose bits do not overlap (Shewchuk 1997). */
export class ExactSum {
  /** From the smallest magnitude to the largest, none of them zero. */
  private readonly parts: number[] = [0.5]
  private count = 0

  clear(): this {
    this.count = 0
    return this
  }

  add(term: number): this {
    this.grow(term * SHRINK)
    return this
  }

  addSum(other: ExactSum, sign: 1 | -1 = 1): this {
    for (let index = 0; index < other.count; index++) this.grow(sign * other.parts[index])
    return this
  }

  sign(): number {
    return this.count === 0 ? 0 : Math.sign(this.parts[this.count - 1])
  }

  /** The nearest float64, halves to even. */
  value(): number {
    const { parts } = this
    let index = this.count
    let total = 0
    let error = 0
    while (index > 0 && error === 0) {
      const part = parts[--index]
      const next = total + part
      error = part - (next - total)
      total = next
    }
    // What looked like an exact half is more than half when the parts below it lean the same way.
    if (index > 0 && error > 0 === parts[index - 1] > 0 && total + 2 * error - total === 2 * error) {
      total += 2 * error
    }
    return total / SHRINK
  }

  private grow(term: number): void {
    if (term === 0) return
    const { parts, count } = this
    let kept = 0
    for (let index = 0; index < count; index++) {
      const part = parts[index]
      const error = errorOfSum(term, part)
      if (error !== 0) parts[kept++] = error
      term += part
    }
    if (term !== 0) parts[kept++] = term
    this.count = kept
  }
}

const difference = new ExactSum()

/** The sign of `first - second`. */
export function compareSums(first: ExactSum, second: ExactSum): number {
  return difference.clear().addSum(first).addSum(second, -1).sign()
}
