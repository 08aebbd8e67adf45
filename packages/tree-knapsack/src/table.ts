import { type Preorder, preorder } from '@sumo/internal/preorder'
import type { TreeKnapsackProblem } from './problem'

/**
 * The dynamic programme of Johnson and Niemi (1983). In depth-first order a node is either taken, and the
 * next node follows, or left with its whole subtree:
 *
 *     best[i][c] = max(best[i + size(i)][c], value(i) + best[i + 1][c - weight(i)])
 *
 * One bit a cell records the choice. A row of values is kept only while a node still has to read it.
 */
export class Table {
  /** Budgets are counted in this unit, the greatest common divisor of the weights that fit. */
  readonly unit: number
  /** The budgets 0 to `columns - 1`: up to the capacity or to the total weight, whichever is less. */
  readonly columns: number
  private readonly layout: Preorder
  private readonly wordsPerRow: number
  private choices = new Int32Array(0)
  private best: Float64Array = new Float64Array(0)

  constructor(private readonly problem: TreeKnapsackProblem) {
    const { heads, weights, capacity } = problem
    let unit = 0
    let total = 0
    for (let node = 0; node < heads.length; node++) {
      if (weights[node] > capacity) continue
      unit = greatestCommonDivisor(unit, weights[node])
      total += weights[node]
    }
    this.unit = unit || 1
    this.columns = Math.floor(Math.min(capacity, total) / this.unit) + 1
    this.wordsPerRow = Math.ceil(this.columns / 32)
    this.layout = preorder(heads)
  }

  /** The memory that `fill` will take. */
  bytes(): number {
    const readers = this.countReaders()
    const count = this.layout.order.length
    let live = 1
    let peak = 1
    for (let position = count - 1; position >= 0; position--) {
      peak = Math.max(peak, ++live)
      if (--readers[position + 1] === 0) live--
      if (--readers[this.endOf(position)] === 0) live--
    }
    return 4 * count * this.wordsPerRow + 8 * peak * this.columns
  }

  fill(): void {
    const { values, weights, capacity } = this.problem
    const { order } = this.layout
    const readers = this.countReaders()
    const rows = new Array<Float64Array>(order.length + 1)
    const spare: Float64Array[] = []
    rows[order.length] = new Float64Array(this.columns)
    this.choices = new Int32Array(order.length * this.wordsPerRow)
    for (let position = order.length - 1; position >= 0; position--) {
      const node = order[position]
      const end = this.endOf(position)
      rows[position] = spare.pop() ?? new Float64Array(this.columns)
      rows[position].set(rows[end])
      if (weights[node] <= capacity) {
        this.take(position, rows[position], rows[position + 1], values[node], (weights[node] / this.unit) | 0)
      }
      if (--readers[position + 1] === 0) spare.push(rows[position + 1])
      if (--readers[end] === 0) spare.push(rows[end])
    }
    this.best = rows[0]
  }

  valueAt(budget: number): number {
    return this.best[this.columnOf(budget)]
  }

  /** The lightest of the best selections within `budget`, in rising order. */
  selectAt(budget: number): number[] {
    const { order } = this.layout
    let column = this.columnOf(budget)
    while (column > 0 && this.best[column - 1] === this.best[column]) column--
    const selected: number[] = []
    for (let position = 0; position < order.length;) {
      if (this.choices[position * this.wordsPerRow + (column >>> 5)] & (1 << (column & 31))) {
        selected.push(order[position])
        column -= this.problem.weights[order[position++]] / this.unit
      } else position = this.endOf(position)
    }
    return selected.sort((first, second) => first - second)
  }

  /** Improves `row`, which leaves the node out, wherever taking it is at least as good. */
  private take(position: number, row: Float64Array, next: Float64Array, value: number, weight: number): void {
    const { choices } = this
    const start = position * this.wordsPerRow
    for (let column = weight; column < row.length;) {
      const word = column >>> 5
      const stop = Math.min(row.length, 32 * word + 32)
      let bits = 0
      for (; column < stop; column++) {
        const taken = value + next[column - weight]
        if (taken < row[column]) continue
        row[column] = taken
        bits |= 1 << (column & 31)
      }
      choices[start + word] = bits
    }
  }

  private columnOf(budget: number): number {
    return Math.min(Math.floor(budget / this.unit), this.columns - 1)
  }

  /** The position after the subtree that starts at `position`. */
  private endOf(position: number): number {
    return position + this.layout.sizes[this.layout.order[position]]
  }

  private countReaders(): Int32Array {
    const readers = new Int32Array(this.layout.order.length + 1)
    for (let position = 0; position < readers.length - 1; position++) {
      readers[position + 1]++
      readers[this.endOf(position)]++
    }
    return readers
  }
}

function greatestCommonDivisor(first: number, second: number): number {
  while (second > 0) [first, second] = [second, first % second]
  return first
}
