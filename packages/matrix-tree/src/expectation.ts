import type { TreeOptions } from '@sumo/internal/arc-scores'
import { readGraph } from './graph'
import { locateLike, locateScores } from './input/source'
import { readValues } from './input/tables'
import { averageLabels } from './labels'
import { MARGINAL_ERROR, type Solution } from './solution'
import { solve } from './solve'
import type { ArcValues, Scores } from './types'

const TOLERANCE = 1e-10

/** `start` + Σ marginal · value, unless the marginals' rounding could be more than `TOLERANCE` of it, or of 1. */
export function weighReliably(
  solution: Solution,
  size: number,
  values: Float64Array,
  start = 0,
): number | undefined {
  const marginals = solution.marginals()
  const errors = new Float64Array(size)
  let sum = start
  for (let arc = 0; arc < values.length; arc++) {
    const magnitude = Math.abs(values[arc])
    const dependent = arc % size
    sum += marginals[arc] * values[arc]
    if (magnitude * MARGINAL_ERROR <= errors[dependent]) continue
    errors[dependent] = Math.max(errors[dependent], magnitude * solution.marginalError(arc))
  }
  const error = errors.reduce((total, part) => total + part, Math.abs(start) * Number.EPSILON)
  return Number.isFinite(sum) && error <= TOLERANCE * Math.max(1, Math.abs(sum)) ? sum : undefined
}

/** The expected total of a feature over a tree's arcs and roots. Its gradient is `marginalsVjp(scores, feature)`. */
export function expectation(scores: Scores, feature: ArcValues, options?: TreeOptions): number
/** The expected total of each of several features, for the price of one. */
export function expectation(
  scores: Scores,
  features: readonly ArcValues[],
  options?: TreeOptions,
): Float64Array
export function expectation(
  scores: Scores,
  features: ArcValues | readonly ArcValues[],
  options?: TreeOptions,
): number | Float64Array {
  const source = locateScores('expectation', scores)
  const graph = readGraph(source, options)
  let solution = solve(graph)
  const expect = (feature: ArcValues, name: string): number => {
    const given = readValues(locateLike(source, `expectation: ${name}`, feature), graph.labelScores)
    const values = graph.multiplicity ? averageLabels(graph, (cell) => given[cell]) : given
    const reliable = weighReliably(solution, graph.size, values)
    if (reliable !== undefined) return reliable
    // A huge value on an unlikely arc needs that arc's marginal to a small relative error.
    solution = solution.widen()
    return solution.marginals().reduce((sum, marginal, arc) => sum + marginal * values[arc], 0)
  }
  if (!Array.isArray(features)) return expect(features as ArcValues, 'feature')
  return Float64Array.from(features, (feature, index) => expect(feature, `feature ${index}`))
}
