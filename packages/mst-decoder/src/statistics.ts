import type { WholeNumbers } from '@sumo/internal/checks'
import { preorder } from '@sumo/internal/preorder'
import { readForest } from './heads'

/** The depth of each node. A root is at depth 1, as in Yoshida et al. (2014). */
export function depths(heads: WholeNumbers): Int32Array {
  return measureDepths(readForest('depths', heads))
}

/** The greatest depth: 1 when every node is a root, 0 when there are no nodes. */
export function height(heads: WholeNumbers): number {
  return measureDepths(readForest('height', heads)).reduce((deepest, depth) => Math.max(deepest, depth), 0)
}

/** Whether every subtree covers an unbroken run of nodes: no arcs cross, and none passes over a root. */
export function isProjective(heads: WholeNumbers): boolean {
  const forest = readForest('isProjective', heads)
  const { order, sizes } = preorder(forest)
  const first = order.map((_, node) => node)
  const last = first.slice()
  for (const node of order.reverse()) {
    if (last[node] - first[node] + 1 !== sizes[node]) return false
    const head = forest[node]
    if (head < 0) continue
    first[head] = Math.min(first[head], first[node])
    last[head] = Math.max(last[head], last[node])
  }
  return true
}

function measureDepths(heads: ArrayLike<number>): Int32Array {
  const result = new Int32Array(heads.length)
  for (const node of preorder(heads).order) result[node] = heads[node] < 0 ? 1 : result[heads[node]] + 1
  return result
}
