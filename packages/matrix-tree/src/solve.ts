import { solveFast } from './fast/fast-solution'
import type { Graph } from './graph'
import { hasTree } from './reachability'
import type { Solution } from './solution'
import { WideSolution } from './wide/wide-solution'

const LARGE_GRAPH = 600

/** Solves in float64 where that is provably enough, and with unbounded exponents elsewhere. */
export function solve(graph: Graph): Solution {
  // A large graph with no tree is refused by the wide solution's O(n²) search, before any O(n³) work.
  const isWorthTrying = graph.size < LARGE_GRAPH || hasTree(graph)
  return (isWorthTrying ? solveFast(graph) : undefined) ?? new WideSolution(graph)
}
