import { type ArcScores, copyScores, countNodes, hasLabels, readSingleRoot } from '@sumo/internal/arc-scores'
import { readFlag } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { ExactSum } from './exact-sum'
import type { DecodeOptions } from './types'

const OPTION_NAMES = ['singleRoot', 'projective', 'required', 'forbidden']
const MAX_NODES = 10_000
const MAX_PROJECTIVE_NODES = 1000

/** Working memory for graphs up to this size is kept between calls: allocating it takes longer than decoding. */
export const MAX_KEPT_NODES = 1024

export interface TreeKind {
  singleRoot: boolean
  projective: boolean
}

/** A decoder's own copy of a problem. Head `h` → dependent `d` is at `(h + 1) * size + d`: row 0 is the root's. */
export interface Graph extends TreeKind {
  size: number
  scores: Float64Array
}

let keptScores = new Float64Array(0)

export function readTreeKind(caller: string, options: DecodeOptions | undefined): TreeKind {
  const singleRoot = readSingleRoot(caller, options)
  checkOptionNames(caller, options, OPTION_NAMES)
  return { singleRoot, projective: readFlag(caller, 'projective', options?.projective) }
}

export function maxNodes({ projective }: TreeKind): number {
  return projective ? MAX_PROJECTIVE_NODES : MAX_NODES
}

/** A graph whose scores are still to be written. It lasts until the next one is made. */
export function createGraph(size: number, { singleRoot, projective }: TreeKind): Graph {
  const length = (size + 1) * size
  const scores = length <= keptScores.length ? keptScores : new Float64Array(length)
  if (size <= MAX_KEPT_NODES) keptScores = scores
  return { size, scores, singleRoot, projective }
}

/** Checks and copies the scores. */
export function readGraph(caller: string, input: ArcScores, options: DecodeOptions | undefined): Graph {
  const kind = readTreeKind(caller, options)
  if (hasLabels(input)) {
    throw new TypeError(`${caller}: takes one score an arc, but these have labels; see decodeLabelled`)
  }
  const graph = createGraph(countNodes(caller, input, maxNodes(kind)), kind)
  copyScores(caller, input, graph.scores.subarray(graph.size), graph.scores)
  return graph
}

export function scoreOf({ size, scores }: Graph, head: number, dependent: number): number {
  return scores[(head + 1) * size + dependent]
}

export function sumTree(graph: Graph, heads: Int32Array, sum = new ExactSum()): ExactSum {
  for (let node = 0; node < graph.size; node++) sum.add(scoreOf(graph, heads[node], node))
  return sum
}
