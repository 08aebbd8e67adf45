import type { Random } from '@sumo/internal/random'
import { fromFixed, toFixed } from '../fixed-point'
import type { Graph } from '../graph'
import { MARGINAL_ERROR, type ProjectiveSolution, type WidestSolution } from '../solution'
import { Arithmetic } from '../wide/arithmetic'
import type { Cells } from '../wide/cells'
import { grammarFor, type Grammar, type Share } from '../projective-grammar'

/** Inside-outside in plain JavaScript, for scores of any scale. `FastChart` says what flows and slopes are. */
export class WideChart implements ProjectiveSolution, WidestSolution {
  private readonly grammar: Grammar
  private readonly arithmetic: Arithmetic
  private share!: Share
  private knownMarginals: Float64Array | undefined

  constructor(graph: Graph) {
    this.grammar = grammarFor(graph)
    this.arithmetic = new Arithmetic(graph, this.grammar.cellCount, this.grammar.weights)
    this.arithmetic.findLogPartition((cells) => {
      this.fill(cells)
      this.share = (left, right, total) =>
        cells.isZero(left) || cells.isZero(right) ? 0 : cells.share(left, right, total)
      return this.grammar.total
    })
  }

  logPartition(): number {
    return fromFixed(this.arithmetic.logPartition)
  }

  exactLogPartition(): bigint {
    return this.arithmetic.logPartition
  }

  marginals(): Float64Array {
    if (this.knownMarginals) return this.knownMarginals
    const flows = new Float64Array(this.grammar.cellCount)
    this.flowDown(flows)
    return (this.knownMarginals = this.grammar.readArcs(flows, 1))
  }

  marginalError(arc: number): number {
    return MARGINAL_ERROR * this.marginals()[arc]
  }

  exactExpectation(values: Float64Array): bigint {
    const { grammar } = this
    const { cells, precision } = this.arithmetic.loadFor(values)
    const flows = new Array<bigint>(grammar.cellCount).fill(0n)
    this.fill(cells)
    flows[grammar.total] = 1n << precision
    grammar.forEachTerm((left, right, total) => {
      if (flows[total] === 0n || cells.isZero(left) || cells.isZero(right)) return
      const part = (flows[total] * cells.longShare(left, right, total)) >> precision
      flows[left] += part
      flows[right] += part
    }, true)
    return (
      values.reduce((sum, value, arc) => sum + flows[grammar.weights[arc]] * toFixed(value), 0n) >> precision
    )
  }

  derivative(direction: Float64Array): Float64Array {
    const { grammar } = this
    const cells = this.arithmetic.loadSloped(false)
    const { slopes } = cells
    const [flows, flowSlopes] = [0, 1].map(() => new Float64Array(grammar.cellCount))
    direction.forEach((slope, arc) => (slopes[grammar.weights[arc]] = slope))
    this.fill(cells)
    this.flowDown(flows, (left, right, total, share) => {
      const part =
        share * flowSlopes[total] + share * flows[total] * (slopes[left] + slopes[right] - slopes[total])
      flowSlopes[left] += part
      flowSlopes[right] += part
    })
    return grammar.readArcs(flowSlopes)
  }

  entropy(): number {
    const cells = this.arithmetic.loadSloped(true)
    this.fill(cells)
    return cells.slopes[this.grammar.total]
  }

  sample(random: Random): Int32Array {
    return this.grammar.sample(this.share, random)
  }

  widen(): this {
    return this
  }

  /** The inside pass, over cells that hold the weights. */
  private fill(cells: Cells): void {
    for (const cell of this.grammar.units) cells.set(cell, 1, 0)
    this.grammar.forEachTerm((left, right, total) => {
      if (!cells.isZero(left) && !cells.isZero(right)) cells.multiplyAdd(total, left, right)
    })
  }

  /** The outside pass, which shows `visit` each product that has any flow. */
  private flowDown(
    flows: Float64Array,
    visit?: (left: number, right: number, total: number, share: number) => void,
  ): void {
    flows[this.grammar.total] = 1
    this.grammar.forEachTerm((left, right, total) => {
      const share = flows[total] > 0 ? this.share(left, right, total) : 0
      if (share === 0) return
      flows[left] += share * flows[total]
      flows[right] += share * flows[total]
      visit?.(left, right, total, share)
    }, true)
  }
}
