import { noTreeError } from '@sumo/internal/arc-scores'
import type { Random } from '@sumo/internal/random'
import { FRACTION_BITS, fromFixed, toFixed } from '../fixed-point'
import type { Graph } from '../graph'
import { hasTree } from '../reachability'
import { accumulate, draw } from '../sampling/draw'
import { MARGINAL_ERROR, type Solution } from '../solution'
import { BigCells } from './big-cells'
import type { Cells } from './cells'
import { Elimination } from './elimination'
import { FloatCells } from './float-cells'
import { Scaling, stepsToFixed } from './scaling'
import { SlopedCells } from './sloped-cells'

/** Sums of weights' steps stay exact in float64 if no weight lies more steps down than this. */
const FLOAT_FLOOR = 2n ** 36n

/** The most nodes for which BigInt arithmetic is tried. */
const MAX_BIG_NODES = 512

/** The solution for scores of any scale. */
export class WideSolution implements Solution {
  private readonly scaling: Scaling
  private readonly cellCount: number
  private readonly logZ: bigint
  /** Whether likely trees use weights below `FLOAT_FLOOR`. */
  private needsBigInt = false
  private knownMarginals: Float64Array | undefined

  constructor(private readonly graph: Graph) {
    if (!hasTree(graph)) throw noTreeError(graph.caller, graph.singleRoot)
    this.scaling = new Scaling(graph)
    this.cellCount = Elimination.cellCount(graph.size)
    this.logZ = this.multiplyPivots(this.createCells()).logZ
    this.needsBigInt = this.logZ - this.scaling.total() < -stepsToFixed(FLOAT_FLOOR / 2n)
    if (this.needsBigInt) this.logZ = this.multiplyPivots(this.createCells()).logZ
  }

  logPartition(): number {
    return fromFixed(this.logZ)
  }

  exactLogPartition(): bigint {
    return this.logZ
  }

  marginals(): Float64Array {
    if (this.knownMarginals) return this.knownMarginals
    const cells = this.createCells()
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

  /** Σ marginal · value in fixed point, from marginals with as many digits as the largest value needs. */
  exactExpectation(values: Float64Array): bigint {
    const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1)
    const precision = FRACTION_BITS + BigInt(Math.ceil(Math.log2(largest) + Math.log2(values.length)))
    const cells = this.createBigCells(precision)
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
    const cells = this.createCells()
    const { elimination } = this.load(cells)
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
    const cells = new SlopedCells(this.createCells(), this.cellCount, false)
    const { slopes } = cells
    const derivative = new Float64Array(direction.length)
    slopes.set(direction)
    this.visitArcs(cells, (arc, escape, total) => {
      derivative[arc] = cells.share(arc, escape, total) * (slopes[arc] + slopes[escape] - slopes[total])
    })
    return derivative
  }

  entropy(): number {
    const cells = new SlopedCells(this.createCells(), this.cellCount, true)
    return cells.slopes[this.multiplyPivots(cells).total]
  }

  private createCells(): Cells {
    return this.needsBigInt ? this.createBigCells() : new FloatCells(this.cellCount)
  }

  private createBigCells(precision?: bigint): BigCells {
    const { caller, size } = this.graph
    if (size <= MAX_BIG_NODES) return new BigCells(this.cellCount, precision)
    throw new RangeError(
      `${caller}: scores this far apart need long arithmetic, and ${size} nodes are past its limit of ` +
        `${MAX_BIG_NODES}; forbid arcs with -Infinity, not with a huge number`,
    )
  }

  private load(cells: Cells): { elimination: Elimination; shift: bigint } {
    const shift = this.scaling.load(
      cells,
      this.needsBigInt || cells instanceof BigCells ? this.scaling.depth : FLOAT_FLOOR,
    )
    return { elimination: new Elimination(cells, this.graph.size), shift }
  }

  private multiplyPivots(cells: Cells): { logZ: bigint; total: number } {
    const { elimination, shift } = this.load(cells)
    elimination.multiplyPivots()
    return { logZ: cells.log(elimination.total) + shift, total: elimination.total }
  }

  /** Visits each possible arc with the cells whose `share` is its marginal. */
  private visitArcs(cells: Cells, visit: (arc: number, escape: number, total: number) => void): void {
    const { size } = this.graph
    const { elimination } = this.load(cells)
    elimination.visitDependents((dependent) => {
      for (let head = 0; head <= size; head++) {
        if (!elimination.isPossible(head, dependent)) continue
        visit(head * size + dependent, elimination.escapes + head, elimination.total)
      }
      return undefined
    })
  }
}
