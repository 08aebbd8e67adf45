import type { Random } from '@sumo/internal/random'
import { fromFixed, toFixed } from '../fixed-point'
import type { Graph } from '../graph'
import { accumulate, draw } from '../draw'
import { MARGINAL_ERROR, type WidestSolution } from '../solution'
import { Arithmetic } from './arithmetic'
import type { Cells } from './cells'
import { Elimination } from './elimination'

/** The non-projective solution for scores of any scale. */
export class WideSolution implements WidestSolution {
  private readonly arithmetic: Arithmetic
  private knownMarginals: Float64Array | undefined

  constructor(private readonly graph: Graph) {
    this.arithmetic = new Arithmetic(graph, Elimination.cellCount(graph.size))
    this.arithmetic.findLogPartition((cells) => this.multiplyPivots(cells))
  }

  logPartition(): number {
    return fromFixed(this.arithmetic.logPartition)
  }

  exactLogPartition(): bigint {
    return this.arithmetic.logPartition
  }

  marginals(): Float64Array {
    if (this.knownMarginals) return this.knownMarginals
    const cells = this.arithmetic.load()
    const marginals = new Float64Array(this.graph.scores.length)
    this.visitArcs(
      cells,
      (arc, escape, total) => (marginals[arc] = Math.min(1, cells.share(arc, escape, total))),
    )
    return (this.knownMarginals = marginals)
  }

  marginalError(arc: number): number {
    return MARGINAL_ERROR * this.marginals()[arc]
  }

  exactExpectation(values: Float64Array): bigint {
    const { cells, precision } = this.arithmetic.loadFor(values)
    let sum = 0n
    this.visitArcs(
      cells,
      (arc, escape, total) => (sum += cells.longShare(arc, escape, total) * toFixed(values[arc])),
    )
    return sum >> precision
  }

  /** Draws each head given those drawn before it, in O(n³) whatever the scores. Head n is the root. */
  sample(random: Random): Int32Array {
    const { size } = this.graph
    const cells = this.arithmetic.load()
    const elimination = new Elimination(cells, size)
    const { escapes, total } = elimination
    const heads = new Int32Array(size)
    elimination.visitDependents((node) => {
      const totals = accumulate(size + 1, (head) =>
        elimination.isPossible(head, node) ? cells.share(head * size + node, escapes + head, total) : 0,
      )
      return (heads[node] = draw(totals, random))
    })
    return heads
  }

  derivative(direction: Float64Array): Float64Array {
    const cells = this.arithmetic.loadSloped(false)
    const { slopes } = cells
    const derivative = new Float64Array(direction.length)
    slopes.set(direction)
    this.visitArcs(cells, (arc, escape, total) => {
      derivative[arc] = cells.share(arc, escape, total) * (slopes[arc] + slopes[escape] - slopes[total])
    })
    return derivative
  }

  entropy(): number {
    const cells = this.arithmetic.loadSloped(true)
    return cells.slopes[this.multiplyPivots(cells)]
  }

  widen(): this {
    return this
  }

  /** Returns the cell that holds Z. */
  private multiplyPivots(cells: Cells): number {
    const elimination = new Elimination(cells, this.graph.size)
    elimination.multiplyPivots()
    return elimination.total
  }

  /** Visits each possible arc with the cells whose `share` is its marginal. */
  private visitArcs(cells: Cells, visit: (arc: number, escape: number, total: number) => void): void {
    const { size } = this.graph
    const elimination = new Elimination(cells, size)
    elimination.visitDependents((dependent) => {
      for (let head = 0; head <= size; head++) {
        if (!elimination.isPossible(head, dependent)) continue
        visit(head * size + dependent, elimination.escapes + head, elimination.total)
      }
      return undefined
    })
  }
}
