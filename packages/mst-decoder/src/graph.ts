import {
  type ArcScores,
  copyScores,
  countNodes,
  MAX_PROJECTIVE_NODES,
  readTreeKind,
  type TreeKind,
} from '@sumo/internal/arc-scores'
import { errorOfSum, ExactSum } from './exact-sum'
import type { DecodeOptions } from './types'

const OPTION_NAMES = ['singleRoot', 'projective', 'required', 'forbidden']
const MAX_NODES = 10_000

/** Working memory for graphs up to this size is kept between calls: allocating it takes longer than decoding. */
export const MAX_KEPT_NODES = 1024

/** A decoder's own copy of a problem. Head `h` → dependent `d` is at `(h + 1) * size + d`: row 0 is the root's. */
export interface Graph extends TreeKind {
  size: number
  scores: Float64Array
}

let keptScores = new Float64Array(0)

export function readKind(caller: string, options: DecodeOptions | undefined): TreeKind {
  return readTreeKind(caller, options, OPTION_NAMES)
}

export function maxNodes({ projective }: TreeKind): number {
  return projective ? MAX_PROJECTIVE_NODES : MAX_NODES
}

/** A graph whose scores are still to be written. It lasts until the next one is made. */
export function createGraph(size: number, { singleRoot, projective }: TreeKind): Graph {
  const length = (size + 1) * size
  if (size > MAX_KEPT_NODES) return { size, scores: new Float64Array(length), singleRoot, projective }
  if (keptScores.length !== length) {
    const { buffer } = keptScores
    keptScores =
      8 * length <= buffer.byteLength ? new Float64Array(buffer, 0, length) : new Float64Array(length)
  }
  return { size, scores: keptScores, singleRoot, projective }
}

/** Checks and copies the scores. */
export function readGraph(caller: string, input: ArcScores, kind: TreeKind): Graph {
  const graph = createGraph(countNodes(caller, input, maxNodes(kind)), kind)
  if (!copyTyped(input, graph)) copyScores(caller, input, graph.scores.subarray(graph.size), graph.scores)
  return graph
}

/** A quicker `copyScores` for typed arrays. False if they are none, or if a value may be NaN or +Infinity. */
function copyTyped({ arcs, roots }: ArcScores, { size, scores }: Graph): boolean {
  const isFloat = (list: unknown): list is Float32Array | Float64Array =>
    list instanceof Float64Array || list instanceof Float32Array
  if (!isFloat(arcs) || !isFloat(roots)) return false
  scores.set(arcs, size)
  for (let node = 0; node < size; node++) {
    scores[node] = roots[node]
    scores[(node + 1) * size + node] = -Infinity
  }
  // Either value survives in a sum. The table's length is even.
  let even = 0
  let odd = 0
  for (let at = 0; at < scores.length; at += 2) {
    even += scores[at]
    odd += scores[at + 1]
  }
  return even + odd < Infinity
}

export function scoreOf({ size, scores }: Graph, head: number, dependent: number): number {
  return scores[(head + 1) * size + dependent]
}

/** A tree's score, rounded once. Two float64s mostly hold the sum exactly (Knuth's two-sum), and are quicker. */
export function scoreTree(graph: Graph, heads: Int32Array): number {
  let high = 0
  let low = 0
  for (let node = 0; node < graph.size; node++) {
    const score = scoreOf(graph, heads[node], node)
    const error = errorOfSum(high, score)
    if (errorOfSum(low, error) !== 0) return sumTree(graph, heads).value()
    high += score
    low += error
  }
  return high + low
}

export function sumTree(graph: Graph, heads: Int32Array): ExactSum {
  const sum = new ExactSum()
  for (let node = 0; node < graph.size; node++) sum.add(scoreOf(graph, heads[node], node))
  return sum
}
