import { solveFast } from './fast/fast-solution'
import type { Graph } from './graph'
import type { Solution } from './solution'
import { WideSolution } from './wide/wide-solution'

/** Solves in float64 where that is provably enough, and with unbounded exponents elsewhere. */
export function solve(graph: Graph): Solution {
  return solveFast(graph) ?? new WideSolution(graph)
}
