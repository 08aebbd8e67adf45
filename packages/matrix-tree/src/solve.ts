import { solveFast } from './fast/fast-solution'
import type { Graph } from './graph'
import { solveFastChart } from './projective/fast-chart'
import { WideChart } from './projective/wide-chart'
import { hasTree } from './reachability'
import type { ProjectiveSolution, Solution } from './solution'
import { WideSolution } from './wide/wide-solution'

const LARGE_GRAPH = 600

/** Solves in float64 where that is provably enough, and with unbounded exponents elsewhere. */
export function solve(graph: Graph): Solution {
  if (graph.projective) return solveProjective(graph)
  // A large graph with no tree is refused by the wide solution's O(n²) search, before any O(n³) work.
  const isWorthTrying = graph.size < LARGE_GRAPH || hasTree(graph)
  return (isWorthTrying ? solveFast(graph) : undefined) ?? new WideSolution(graph)
}

export function solveProjective(graph: Graph): ProjectiveSolution {
  return solveFastChart(graph) ?? new WideChart(graph)
}
