import { noProjectiveTreeError, noTreeError } from '@sumo/internal/arc-scores'
import { restrictHeads, type Graph } from './graph'
import { grammarFor } from './projective-grammar'

export function hasTree(graph: Graph): boolean {
  return spansTree(graph) && (!graph.projective || countInProjectiveTree(graph) >= 0)
}

export function checkHasTree(graph: Graph): void {
  if (hasTree(graph)) return
  throw spansTree(graph) ? noProjectiveTreeError(graph.caller) : noTreeError(graph.caller, graph.singleRoot)
}

/** Whether some tree has one of these arcs, which are listed as a set of heads for each dependent. */
export function hasTreeWithAny(graph: Graph, heads: Set<number>[]): boolean {
  if (graph.projective) return heads.some(({ size }) => size > 0) && countInProjectiveTree(graph, heads) > 0
  return heads.some(
    (some, node) => some.size > 0 && spansTree(restrictHeads(graph, node, (head) => some.has(head))),
  )
}

/** The most of these arcs that one projective tree has, or -Infinity if there is no such tree; in O(n³). */
function countInProjectiveTree(graph: Graph, heads: Set<number>[] = []): number {
  const { size, scores } = graph
  const grammar = grammarFor(graph)
  const counts = new Float32Array(grammar.cellCount).fill(-Infinity)
  for (const cell of grammar.units) counts[cell] = 0
  scores.forEach((score, arc) => {
    if (score > -Infinity)
      counts[grammar.weights[arc]] = heads[arc % size]?.has(Math.floor(arc / size)) ? 1 : 0
  })
  grammar.forEachTerm((left, right, total) => {
    const count = counts[left] + counts[right]
    if (count > counts[total]) counts[total] = count
  })
  return counts[grammar.total]
}

/** Whether the allowed arcs and roots span a tree, in O(n²). */
function spansTree({ size, singleRoot, scores }: Graph): boolean {
  const reached = new Uint8Array(size)
  const spreadFrom = (start: number): void => {
    reached[start] = 1
    for (const queue = [start]; queue.length > 0;) {
      const row = size * (queue.pop() as number)
      for (let node = 0; node < size; node++) {
        if (reached[node] || scores[row + node] === -Infinity) continue
        reached[node] = 1
        queue.push(node)
      }
    }
  }
  let lastRoot = -1
  for (let node = 0; node < size; node++) {
    if (reached[node] || scores[size * size + node] === -Infinity) continue
    spreadFrom(node)
    lastRoot = node
  }
  // If any root reaches every node, then so does the last one that the earlier ones did not reach.
  if (singleRoot && lastRoot >= 0) {
    reached.fill(0)
    spreadFrom(lastRoot)
  }
  return !reached.includes(0)
}
