import type { Random } from '@sumo/internal/random'
import type { Graph } from '../graph'
import { accumulate, draw } from '../draw'

/**
 * Wilson's algorithm (1996): loop-erased random walks, given up after a number of steps. Its tree is independent
 * of the loops that it erased, and so of the steps that it took: giving up does not bias the walks that finish.
 */
export class WilsonSampler {
  /** For each dependent, the running totals of its heads' weights. A single root is given, not walked to. */
  private readonly totals: Float64Array[]
  /** Steps that take about as long as a draw by elimination. */
  private readonly patience: number

  constructor({ size, singleRoot, scores, multiplicity }: Graph) {
    const headCount = singleRoot ? size : size + 1
    this.patience = size ** 3 / 8 + 64 * size
    this.totals = Array.from({ length: size }, (_, node) => {
      let best = -Infinity
      for (let head = 0; head < headCount; head++) best = Math.max(best, scores[head * size + node])
      return accumulate(headCount, (head) => {
        const arc = head * size + node
        return Math.exp(scores[arc] - best) * (multiplicity?.[arc] ?? 1)
      })
    })
  }

  /** A tree in which `root`, if given, is a root; head n is the root. Nothing if the walks were trapped. */
  sample(root: number | undefined, random: Random): Int32Array | undefined {
    const size = this.totals.length
    const heads = new Int32Array(size).fill(size)
    const isAttached = new Uint8Array(size + 1)
    isAttached[size] = isAttached[root ?? size] = 1
    for (let start = 0, steps = 0; start < size; start++) {
      for (let node = start; !isAttached[node]; node = heads[node]) {
        if (++steps > this.patience) return undefined
        heads[node] = draw(this.totals[node], random)
      }
      for (let node = start; !isAttached[node]; node = heads[node]) isAttached[node] = 1
    }
    return heads
  }
}
