import type { ArcScores, TreeOptions } from '@sumo/internal/arc-scores'
import { readGraph } from './graph'
import { solve } from './solve'

/** One number for each arc and each root. */
export interface ArcTable {
  arcs: Float64Array
  roots: Float64Array
}

function split(table: Float64Array, size: number): ArcTable {
  return { arcs: table.slice(0, size * size), roots: table.slice(size * size) }
}

/** The probability of each arc (flat, `arcs[h * n + d]`) and of each root, and the log partition. */
export function marginals(scores: ArcScores, options?: TreeOptions): ArcTable & { logPartition: number } {
  const graph = readGraph('marginals', scores, options)
  const solution = solve(graph)
  return { ...split(solution.marginals(), graph.size), logPartition: solution.logPartition() }
}

/** The logarithm of the sum of exp(score) over all trees. */
export function logPartition(scores: ArcScores, options?: TreeOptions): number {
  return solve(readGraph('logPartition', scores, options)).logPartition()
}

/** The entropy of the distribution over trees, in nats. */
export function entropy(scores: ArcScores, options?: TreeOptions): number {
  return Math.max(0, solve(readGraph('entropy', scores, options)).entropy())
}

/** Turns a loss's gradient with respect to the marginals into its gradient with respect to the scores. */
export function marginalsVjp(scores: ArcScores, cotangent: ArcScores, options?: TreeOptions): ArcTable {
  const graph = readGraph('marginalsVjp', scores, options)
  const direction = readGraph('marginalsVjp: cotangent', cotangent, options).scores
  for (let node = 0; node < graph.size; node++) direction[node * graph.size + node] = 0
  return split(solve(graph).derivative(direction), graph.size)
}
