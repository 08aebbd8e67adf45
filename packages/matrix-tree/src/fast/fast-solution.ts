import type { Graph } from '../graph'
import { MARGINAL_ERROR, type Solution } from '../solution'
import { WideSolution } from '../wide/wide-solution'
import { kernelFor } from '../kernel/engine'
import { ShiftedElimination } from './shifted-elimination'

/** No marginal exceeds its weight by a larger factor, in a solution that passed `LEAST_TREE_CHANCE`. */
const LARGEST_LOG_GRADIENT = 620

/** The float64 solution, or nothing if weights that underflowed may matter. Valid until the next one is made. */
export function solveFast(graph: Graph): Solution | undefined {
  if (graph.size === 0) return undefined
  const solution = new FastSolution(graph)
  return solution.eliminate() ? solution : undefined
}

class FastSolution extends ShiftedElimination<Float64Array> implements Solution {
  constructor(protected override readonly graph: Graph) {
    super(graph, kernelFor(graph.size))
  }

  marginalError(arc: number): number {
    const { size, scores, multiplicity } = this.graph
    const node = arc % size
    const score = arc < size * size ? scores[arc] - this.kernel.shifts[node] : this.shiftedRoot(node)
    return Math.min(MARGINAL_ERROR, Math.exp(score + LARGEST_LOG_GRADIENT) * (multiplicity?.[arc] ?? 1))
  }

  derivative(direction: Float64Array): Float64Array {
    return this.tryDerivative(direction) ?? this.widen().derivative(direction)
  }

  /** log Z − E[score], on the shifted scores: where they count, these are too small to cancel. */
  entropy(): number {
    const { size, scores, multiplicity } = this.graph
    const { shifts } = this.kernel
    const marginals = this.marginals()
    let entropy = this.shiftedLogPartition()
    for (let head = 0, cell = 0; head <= size; head++) {
      for (let node = 0; node < size; node++, cell++) {
        if (marginals[cell] === 0) continue
        const score = head < size ? scores[cell] - shifts[node] : this.shiftedRoot(node)
        entropy -= marginals[cell] * (multiplicity ? score + Math.log(multiplicity[cell]) : score)
      }
    }
    return entropy
  }

  widen(): WideSolution {
    return new WideSolution(this.graph)
  }
}
