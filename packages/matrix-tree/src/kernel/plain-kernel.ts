import { LEAST_TREE_CHANCE, type Kernel } from './kernel'

/** The kernel in plain TypeScript, one node at a time. */
export class PlainKernel implements Kernel {
  readonly scores: Float64Array
  readonly shifts: Float64Array
  readonly weights: Float64Array
  readonly pivots: Float64Array
  readonly marginals: Float64Array
  readonly tangents: Float64Array
  /** Row k as it was when node k was removed, and below the diagonal column k over its pivot. */
  private readonly factors: Float64Array
  /** ∂ log Z / ∂ weight. */
  private readonly gradient: Float64Array

  constructor(readonly size: number) {
    const table = (): Float64Array => new Float64Array((size + 1) * size)
    this.shifts = new Float64Array(size)
    this.pivots = new Float64Array(size)
    this.scores = table()
    this.weights = table()
    this.marginals = table()
    this.tangents = table()
    this.factors = table()
    this.gradient = table()
  }

  scoresAreValid(): boolean {
    return this.scores.every((score) => score < Infinity)
  }

  findShifts(): void {
    const { size, scores, shifts } = this
    shifts.fill(-Infinity)
    for (let row = 0; row < size * size; row += size) {
      for (let node = 0; node < size; node++) shifts[node] = Math.max(shifts[node], scores[row + node])
    }
  }

  exponentiate(): void {
    const { size, scores, shifts, weights } = this
    for (let row = 0; row <= size * size; row += size) {
      for (let node = 0; node < size; node++)
        weights[row + node] = Math.exp(scores[row + node] - shifts[node])
    }
  }

  eliminate(singleRoot: boolean): boolean {
    const { size, weights, factors, pivots } = this
    factors.set(weights)
    let treeChance = 1
    for (let node = 0; node < size; node++) {
      const lastHead = this.lastHead(node, singleRoot)
      pivots[node] = this.sumColumn(factors, node, node + 1, lastHead)
      treeChance *= pivots[node] / this.sumColumn(weights, node, 0, lastHead)
      if (!(treeChance > LEAST_TREE_CHANCE)) return false
      for (let head = node + 1; head <= size; head++) {
        const share = (factors[head * size + node] /= pivots[node])
        this.addRow(factors, head, share, factors, node, node + 1)
      }
    }
    return true
  }

  reverse(singleRoot: boolean): void {
    const { size, weights, factors, gradient, pivots, marginals } = this
    gradient.fill(0)
    for (let node = size - 1; node >= 0; node--) {
      for (let head = node + 1; head <= size; head++) {
        this.addRow(gradient, node, factors[head * size + node], gradient, head, node + 1)
      }
      const lastHead = this.lastHead(node, singleRoot)
      const rest = 1 - this.dot(gradient, node, factors, node)
      for (let head = node + 1; head <= size; head++) {
        const through = this.dot(gradient, head, factors, node)
        gradient[head * size + node] = (head <= lastHead ? through + rest : through) / pivots[node]
      }
    }
    for (let cell = 0; cell < marginals.length; cell++) {
      marginals[cell] = Math.min(1, Math.max(0, gradient[cell] * weights[cell]))
    }
  }

  differentiate(singleRoot: boolean): void {
    const { size, weights, factors, gradient, pivots, tangents } = this
    const factorSlopes = weights.map((weight, cell) => weight * tangents[cell])
    const gradientSlopes = new Float64Array(weights.length)
    const pivotSlopes = new Float64Array(size)
    for (let node = 0; node < size; node++) {
      pivotSlopes[node] = this.sumColumn(factorSlopes, node, node + 1, this.lastHead(node, singleRoot))
      for (let head = node + 1; head <= size; head++) {
        const cell = head * size + node
        factorSlopes[cell] = (factorSlopes[cell] - factors[cell] * pivotSlopes[node]) / pivots[node]
        this.addRow(factorSlopes, head, factorSlopes[cell], factors, node, node + 1)
        this.addRow(factorSlopes, head, factors[cell], factorSlopes, node, node + 1)
      }
    }
    for (let node = size - 1; node >= 0; node--) {
      for (let head = node + 1; head <= size; head++) {
        this.addRow(gradientSlopes, node, factorSlopes[head * size + node], gradient, head, node + 1)
        this.addRow(gradientSlopes, node, factors[head * size + node], gradientSlopes, head, node + 1)
      }
      const through = (head: number): number =>
        this.dot(gradientSlopes, head, factors, node) + this.dot(gradient, head, factorSlopes, node)
      const lastHead = this.lastHead(node, singleRoot)
      const rest = -through(node)
      for (let head = node + 1; head <= size; head++) {
        const cell = head * size + node
        const sum = through(head) + (head <= lastHead ? rest : 0)
        gradientSlopes[cell] = (sum - gradient[cell] * pivotSlopes[node]) / pivots[node]
      }
    }
    for (let cell = 0; cell < tangents.length; cell++) {
      tangents[cell] = gradientSlopes[cell] * weights[cell] + gradient[cell] * weights[cell] * tangents[cell]
    }
  }

  /** The last row in a node's pivot: a single root stays out of every pivot but the final one. */
  private lastHead(node: number, singleRoot: boolean): number {
    return singleRoot && node < this.size - 1 ? this.size - 1 : this.size
  }

  private sumColumn(table: Float64Array, column: number, firstRow: number, lastRow: number): number {
    let sum = 0
    for (let row = firstRow; row <= lastRow; row++) sum += table[row * this.size + column]
    return sum
  }

  private addRow(
    target: Float64Array,
    to: number,
    factor: number,
    source: Float64Array,
    from: number,
    start: number,
  ): void {
    const { size } = this
    if (factor === 0) return
    for (let column = start; column < size; column++)
      target[to * size + column] += factor * source[from * size + column]
  }

  /** The product of two rows, over the nodes that were removed after `node`. */
  private dot(left: Float64Array, row: number, right: Float64Array, node: number): number {
    const { size } = this
    let sum = 0
    for (let column = node + 1; column < size; column++)
      sum += left[row * size + column] * right[node * size + column]
    return sum
  }
}
