import { checkHeads } from '@sumo/internal/arc-scores'
import { checkListLength } from '@sumo/internal/checks'
import { preorder } from '@sumo/internal/preorder'

/** The depth of each node. A root is at depth 1, as in Yoshida et al. (2014). */
export function depths(heads: ArrayLike<number>): Int32Array {
  checkHeads('depths', heads)
  return measureDepths(heads)
}

/** The greatest depth: 1 when every node is a root, 0 when there are no nodes. */
export function height(heads: ArrayLike<number>): number {
  checkHeads('height', heads)
  return measureDepths(heads).reduce((deepest, depth) => Math.max(deepest, depth), 0)
}

/** Whether every subtree covers an unbroken run of nodes: no arcs cross, and none passes over a root. */
export function isProjective(heads: ArrayLike<number>): boolean {
  checkHeads('isProjective', heads)
  const { order, sizes } = preorder(heads)
  const first = order.map((_, node) => node)
  const last = first.slice()
  for (const node of order.reverse()) {
    if (last[node] - first[node] + 1 !== sizes[node]) return false
    const head = heads[node]
    if (head < 0) continue
    first[head] = Math.min(first[head], first[node])
    last[head] = Math.max(last[head], last[node])
  }
  return true
}

/** Labels to compare along with the heads. */
export interface AttachmentLabels<Label> {
  predicted: ArrayLike<Label>
  gold: ArrayLike<Label>
}

/** The share of nodes with the gold head (UAS) or, given labels, the gold head and label (LAS). No nodes give 1. */
export function attachmentScore<Label>(
  predicted: ArrayLike<number>,
  gold: ArrayLike<number>,
  labels?: AttachmentLabels<Label>,
): number {
  checkHeads('attachmentScore (gold)', gold)
  checkHeads('attachmentScore (predicted)', predicted, gold.length)
  const size = gold.length
  for (const side of labels === undefined ? [] : (['predicted', 'gold'] as const)) {
    checkListLength('attachmentScore', `labels.${side}`, labels?.[side], size)
  }
  let right = 0
  for (let node = 0; node < size; node++) {
    if (predicted[node] === gold[node] && labels?.predicted[node] === labels?.gold[node]) right++
  }
  return size === 0 ? 1 : right / size
}

function measureDepths(heads: ArrayLike<number>): Int32Array {
  const result = new Int32Array(heads.length)
  for (const node of preorder(heads).order) result[node] = heads[node] < 0 ? 1 : result[heads[node]] + 1
  return result
}
