import type { TreeOptions } from '@sumo/internal/arc-scores'
import { eliminateInFloat32, pullBackInFloat32 } from './fast/float32'
import { readLoneGraph, readSettings, type Settings } from './graph'
import { locateLike, locateScores, type Source } from './input/source'
import { readValues, splitTable } from './input/tables'
import { labelledDerivative, labelledEntropy, labelledMarginals } from './labels'
import { solve } from './solve'
import type { ArcTable, ArcValues, Precision, PrecisionOptions, Scores, Table, TableOf } from './types'

/** What `marginals` returns. */
export interface Marginals<Values extends Table = Float64Array> extends ArcTable<Values> {
  logPartition: number
  /** The size of the last dimension, if the scores have labels. */
  labelCount?: number
}

/** `marginals` in a chosen precision. */
export function marginals<Chosen extends Precision>(
  scores: Scores,
  options: PrecisionOptions<Chosen>,
): Marginals<TableOf<Chosen>>
/** The probability of each arc and of each root, and the log partition, whose gradient they are. */
export function marginals(scores: Scores, options?: TreeOptions): Marginals
export function marginals(scores: Scores, options?: TreeOptions): Marginals<Table> {
  const source = locateScores('marginals', scores)
  const { table, logPartition } = findMarginals(source, readSettings('marginals', options))
  const { arcs, roots } = splitTable(table, source.size)
  const result = { arcs, roots, logPartition }
  return source.labelCount === undefined ? result : { ...result, labelCount: source.labelCount }
}

/** The logarithm of the sum of exp(score) over all trees. */
export function logPartition(scores: Scores, options?: TreeOptions): number {
  const graph = readLoneGraph(locateScores('logPartition', scores), readSettings('logPartition', options))
  return solve(graph).logPartition()
}

/** The entropy of the distribution over trees, in nats. */
export function entropy(scores: Scores, options?: TreeOptions): number {
  const graph = readLoneGraph(locateScores('entropy', scores), readSettings('entropy', options))
  return labelledEntropy(graph, solve(graph))
}

/** `marginalsVjp` in a chosen precision. */
export function marginalsVjp<Chosen extends Precision>(
  scores: Scores,
  cotangent: ArcValues,
  options: PrecisionOptions<Chosen>,
): ArcTable<TableOf<Chosen>>
/**
 * The vector-Jacobian product of `marginals`: from a loss's gradient with respect to the marginals, its gradient
 * with respect to the scores. The Jacobian is symmetric, so this is the Jacobian-vector product too.
 */
export function marginalsVjp(scores: Scores, cotangent: ArcValues, options?: TreeOptions): ArcTable
export function marginalsVjp(scores: Scores, cotangent: ArcValues, options?: TreeOptions): ArcTable<Table> {
  const source = locateScores('marginalsVjp', scores)
  const cotangentSource = locateLike(source, 'marginalsVjp: cotangent', cotangent)
  return splitTable(pullBack(source, cotangentSource, readSettings('marginalsVjp', options)), source.size)
}

/** `marginals` as a table, which the next call overwrites. */
export function findMarginals(source: Source, settings: Settings): { table: Table; logPartition: number } {
  const quick = settings.precision === 'float32' && eliminateInFloat32(source, settings)
  if (quick) return { table: quick.marginals(), logPartition: quick.logPartition() }
  const graph = readLoneGraph(source, settings, settings.precision)
  const solution = solve(graph)
  return { table: round(labelledMarginals(graph, solution), settings), logPartition: solution.logPartition() }
}

/** `marginalsVjp` as a table, which the next call overwrites. */
export function pullBack(scores: Source, cotangent: Source, settings: Settings): Table {
  const quick = settings.precision === 'float32' && pullBackInFloat32(scores, cotangent, settings)
  if (quick) return quick
  const graph = readLoneGraph(scores, settings, settings.precision)
  const direction = readValues(cotangent, graph.labelScores)
  return round(labelledDerivative(graph, solve(graph), direction), settings)
}

function round(table: Float64Array, { precision }: Settings): Table {
  return precision === 'float32' ? new Float32Array(table) : table
}
