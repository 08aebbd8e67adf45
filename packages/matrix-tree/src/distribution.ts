import type { TreeOptions } from '@sumo/internal/arc-scores'
import { readLoneGraph } from './graph'
import { locateLike, locateScores, type Source } from './input/source'
import { readValues, splitTable } from './input/tables'
import { labelledDerivative, labelledEntropy, labelledMarginals } from './labels'
import { solve } from './solve'
import type { ArcTable, ArcValues, Scores } from './types'

/** What `marginals` returns. */
export interface Marginals extends ArcTable {
  logPartition: number
  /** The size of the last dimension, if the scores have labels. */
  labelCount?: number
}

/** The probability of each arc and of each root, and the log partition, whose gradient they are. */
export function marginals(scores: Scores, options?: TreeOptions): Marginals {
  const source = locateScores('marginals', scores)
  const graph = readLoneGraph(source, options)
  const solution = solve(graph)
  const { arcs, roots } = splitTable(labelledMarginals(graph, solution), graph.size)
  const result = { arcs, roots, logPartition: solution.logPartition() }
  return source.labelCount === undefined ? result : { ...result, labelCount: source.labelCount }
}

/** The logarithm of the sum of exp(score) over all trees. */
export function logPartition(scores: Scores, options?: TreeOptions): number {
  return solve(readLoneGraph(locateScores('logPartition', scores), options)).logPartition()
}

/** The entropy of the distribution over trees, in nats. */
export function entropy(scores: Scores, options?: TreeOptions): number {
  const graph = readLoneGraph(locateScores('entropy', scores), options)
  return labelledEntropy(graph, solve(graph))
}

/**
 * The vector-Jacobian product of `marginals`: from a loss's gradient with respect to the marginals, its gradient
 * with respect to the scores. The Jacobian is symmetric, so this is the Jacobian-vector product too.
 */
export function marginalsVjp(scores: Scores, cotangent: ArcValues, options?: TreeOptions): ArcTable {
  const source = locateScores('marginalsVjp', scores)
  const cotangentSource = locateLike(source, 'marginalsVjp: cotangent', cotangent)
  return splitTable(pullBack(source, cotangentSource, options), source.size)
}

/** `marginalsVjp` as a table, which the next call overwrites. */
export function pullBack(scores: Source, cotangent: Source, options: TreeOptions | undefined): Float64Array {
  const graph = readLoneGraph(scores, options)
  const direction = readValues(cotangent, graph.labelScores)
  return labelledDerivative(graph, solve(graph), direction)
}
