import {
  type ArcScores,
  copyScores,
  countNodes,
  describe,
  isList,
  readSingleRoot,
} from '@sumo/internal/arc-scores'
import { ExactSum } from './exact-sum'
import type { Arc, DecodeOptions } from './types'

export const MAX_NODES = 10_000

/** Working memory for graphs up to this size is kept between calls: allocating it takes longer than decoding. */
export const MAX_KEPT_NODES = 1024

/** A decoder's own copy of a problem. Head `h` → dependent `d` is at `(h + 1) * size + d`: row 0 is the root's. */
export interface Graph {
  size: number
  scores: Float64Array
  singleRoot: boolean
}

let keptScores = new Float64Array(0)

/** Checks and copies the scores, and applies the constraints. The result lasts until the next call. */
export function readGraph(
  caller: string,
  input: ArcScores,
  options?: DecodeOptions,
  maxNodes = MAX_NODES,
): Graph {
  const singleRoot = readSingleRoot(caller, options)
  const size = countNodes(caller, input, maxNodes)
  const length = (size + 1) * size
  const scores = length <= keptScores.length ? keptScores : new Float64Array(length)
  if (size <= MAX_KEPT_NODES) keptScores = scores
  copyScores(caller, input, scores.subarray(size), scores)
  const graph = { size, scores, singleRoot }
  if (options?.forbidden !== undefined || options?.required !== undefined) constrain(caller, graph, options)
  return graph
}

export function scoreOf({ size, scores }: Graph, head: number, dependent: number): number {
  return scores[(head + 1) * size + dependent]
}

export function sumTree(graph: Graph, heads: Int32Array, sum = new ExactSum()): ExactSum {
  for (let node = 0; node < graph.size; node++) sum.add(scoreOf(graph, heads[node], node))
  return sum
}

export function forbidArc({ size, scores }: Graph, [head, dependent]: Arc): void {
  scores[(head + 1) * size + dependent] = -Infinity
}

export function requireArc({ size, scores }: Graph, [head, dependent]: Arc): void {
  for (let row = 0; row <= size; row++) if (row !== head + 1) scores[row * size + dependent] = -Infinity
}

function constrain(caller: string, graph: Graph, { required = [], forbidden = [] }: DecodeOptions): void {
  checkArcs(caller, 'forbidden', forbidden, graph.size)
  checkArcs(caller, 'required', required, graph.size)
  for (const arc of forbidden) forbidArc(graph, arc)
  for (const [index, arc] of required.entries()) {
    const [head, dependent] = arc
    if (scoreOf(graph, head, dependent) === -Infinity) {
      const rival = required.slice(0, index).find((other) => other[1] === dependent)
      const cause = rival ? `so is [${rival.join(', ')}]` : head === dependent ? 'is a loop' : 'is forbidden'
      throw new RangeError(`${caller}: no tree exists: arc [${head}, ${dependent}] is required, but ${cause}`)
    }
    requireArc(graph, arc)
  }
}

function checkArcs(caller: string, name: string, arcs: readonly Arc[], size: number): void {
  if (!Array.isArray(arcs)) {
    throw new TypeError(`${caller}: ${name} must be an array of [head, dependent], got ${describe(arcs)}`)
  }
  const isNode = (value: unknown, lowest: number): boolean =>
    Number.isInteger(value) && (value as number) >= lowest && (value as number) < size
  for (const [index, arc] of arcs.entries()) {
    const isPair = isList(arc) && arc.length === 2
    if (isPair && isNode(arc[0], -1) && isNode(arc[1], 0)) continue
    const shown = isPair ? `[${describe(arc[0])}, ${describe(arc[1])}]` : describe(arc)
    throw new RangeError(
      `${caller}: ${name}[${index}] must be [head, dependent] among ${size} nodes, got ${shown}`,
    )
  }
}
