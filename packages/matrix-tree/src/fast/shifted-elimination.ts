import { fromFixed, toFixed } from '../fixed-point'
import type { Graph } from '../graph'
import type { Table } from '../types'
import type { Kernel } from '../kernel/kernel'

/** With every root this far below its node's best arc, two roots have a probability under e^-80. */
const NEGLIGIBLE_ROOT = -700

/** What rounding took from `left − right` (Knuth's two-sum). */
function roundingError(left: number, right: number): number {
  const difference = left - right
  const rightPart = left - difference
  return left - (difference + rightPart) + (rightPart - right)
}

/** Elimination on weights that are scaled so that each dependent's best head weighs 1. */
export class ShiftedElimination<Values extends Table> {
  /** Whether the roots have a scale of their own, which needs every tree to have exactly one. */
  private oneRoot = false
  /** The node that is removed last. With one root it must reach all others, so the likeliest root is taken. */
  private last = 0
  private hasMarginals = false

  constructor(
    protected readonly graph: Pick<Graph, 'size' | 'singleRoot' | 'multiplicity'> & { scores: Values },
    readonly kernel: Kernel<Values>,
  ) {}

  eliminate(): boolean {
    const { kernel, graph } = this
    const { size, shifts, weights } = kernel
    if (kernel.scores !== graph.scores) kernel.scores.set(graph.scores)
    kernel.findShifts()
    this.oneRoot =
      graph.singleRoot || shifts.every((shift, node) => this.root(node) - shift < NEGLIGIBLE_ROOT)
    const best = (this.last = this.oneRoot ? this.likeliestRoot() : size - 1)
    const mustBeRoot = this.oneRoot && shifts[best] === -Infinity
    if (mustBeRoot) shifts[best] = this.root(best)
    for (let node = 0; node < size; node++) {
      if (!this.oneRoot && this.root(node) > shifts[node]) shifts[node] = this.root(node)
      if (shifts[node] === -Infinity) return false
    }
    kernel.exponentiate()
    for (let node = 0; this.oneRoot && node < size; node++) {
      weights[size * size + node] = mustBeRoot && node !== best ? 0 : Math.exp(this.shiftedRoot(node))
    }
    graph.multiplicity?.forEach((factor, cell) => (weights[cell] *= factor))
    this.swapLast(weights)
    return kernel.eliminate(this.oneRoot)
  }

  logPartition(): number {
    let sum = this.oneRoot ? this.root(this.last) : 0
    let magnitude = Math.abs(sum)
    const { size, shifts } = this.kernel
    for (let node = 0; node < size; node++) {
      if (this.oneRoot && node === this.last) continue
      sum += shifts[node]
      magnitude += Math.abs(shifts[node])
    }
    sum += this.shiftedLogPartition()
    return magnitude < 1e3 * Math.max(1, Math.abs(sum)) ? sum : fromFixed(this.exactLogPartition())
  }

  exactLogPartition(): bigint {
    return Array.from(this.kernel.shifts).reduce(
      (sum, shift, node) => sum + toFixed(this.oneRoot && node === this.last ? this.root(node) : shift),
      toFixed(this.shiftedLogPartition()),
    )
  }

  marginals(): Values {
    if (!this.hasMarginals) {
      this.kernel.reverse(this.oneRoot)
      this.swapLast(this.kernel.marginals)
      this.hasMarginals = true
    }
    return this.kernel.marginals
  }

  /** The derivative of the marginals, unless a huge direction overflows on the way to a result that may fit. */
  tryDerivative(direction: Table): Values | undefined {
    const { tangents } = this.kernel
    if (direction !== tangents) tangents.set(direction)
    this.swapLast(tangents)
    this.marginals()
    this.kernel.differentiate(this.oneRoot)
    this.swapLast(tangents)
    for (let arc = 0; arc < tangents.length; arc++) if (!Number.isFinite(tangents[arc])) return undefined
    return tangents
  }

  protected shiftedLogPartition(): number {
    const { size, pivots } = this.kernel
    let sum = Math.log(pivots[size - 1])
    let product = 1
    for (let node = 0; node < size - 1; node++) {
      product *= pivots[node]
      if (product < 1e20 && product > 1e-20) continue
      sum += Math.log(product)
      product = 1
    }
    return sum + Math.log(product)
  }

  private root(node: number): number {
    return this.graph.scores[this.graph.size ** 2 + node]
  }

  protected shiftedRoot(node: number): number {
    return this.oneRoot ? this.rootAdvantage(node, this.last) : this.root(node) - this.kernel.shifts[node]
  }

  /** How much better a root `node` is than `other`, each measured against its shift, with nothing rounded away. */
  private rootAdvantage(node: number, other: number): number {
    const { shifts } = this.kernel
    const rough = this.root(node) - shifts[node] - (this.root(other) - shifts[other])
    if (!Number.isFinite(rough)) return rough
    return (
      rough + roundingError(this.root(node), shifts[node]) - roundingError(this.root(other), shifts[other])
    )
  }

  private likeliestRoot(): number {
    let best = 0
    for (let node = 1; node < this.graph.size; node++) if (this.rootAdvantage(node, best) > 0) best = node
    return best
  }

  /** Exchanges the node to be removed last with the last node of a table. */
  private swapLast(table: Values): void {
    const { size } = this.graph
    if (this.last === size - 1) return
    const swap = (first: number, second: number): void => {
      const held = table[first]
      table[first] = table[second]
      table[second] = held
    }
    for (let node = 0; node < size; node++) swap(this.last * size + node, (size - 1) * size + node)
    for (let head = 0; head <= size; head++) swap(head * size + this.last, head * size + size - 1)
  }
}
