import type { TreeOptions } from '@sumo/internal/arc-scores'
import { weighReliably } from './expectation'
import { fromFixed, toFixed } from './fixed-point'
import { readGraph, type Graph } from './graph'
import { locateScores } from './input/source'
import { averageLabels, labelledEntropy } from './labels'
import { hasTreeWithAny } from './reachability'
import { findLikeliestArcs, type Solution } from './solution'
import { solve } from './solve'
import type { Scores } from './types'

/** −E_p[log q(tree)], in nats. It is `Infinity` if q forbids a tree that p allows, however unlikely. */
export function crossEntropy(p: Scores, q: Scores, options?: TreeOptions): number {
  return compare('crossEntropy', p, q, options).crossEntropy
}

/** KL(p ‖ q) = E_p[log p(tree) − log q(tree)], in nats. It is `Infinity` if q forbids a tree that p allows. */
export function klDivergence(p: Scores, q: Scores, options?: TreeOptions): number {
  const { crossEntropy, graph, solution } = compare('klDivergence', p, q, options)
  return Math.max(0, crossEntropy - labelledEntropy(graph, solution))
}

function compare(
  caller: string,
  pScores: Scores,
  qScores: Scores,
  options: TreeOptions | undefined,
): { crossEntropy: number; graph: Graph; solution: Solution } {
  const p = readGraph(locateScores(`${caller}: p`, pScores), options)
  const q = readGraph(locateScores(`${caller}: q`, qScores), options)
  if (p.size !== q.size) throw new RangeError(`${caller}: p has ${p.size} nodes and q has ${q.size}`)
  if (p.labelCount !== q.labelCount)
    throw new RangeError(`${caller}: p has ${p.labelCount} labels and q has ${q.labelCount}`)
  const logPartition = solve(q).exactLogPartition()
  const solution = solve(p)
  const crossEntropy = forbidsSomeTree(p, q)
    ? Infinity
    : Math.max(0, expectSurprise(p, solution, q, logPartition))
  return { crossEntropy, graph: p, solution }
}

/** Whether some tree of p has an arc or a label that q forbids. */
function forbidsSomeTree(p: Graph, q: Graph): boolean {
  const { size, labelCount } = p
  const disputedHeads = Array.from({ length: size }, () => new Set<number>())
  for (let cell = 0; cell < p.labelScores.length; cell++) {
    if (q.labelScores[cell] > -Infinity || p.labelScores[cell] === -Infinity) continue
    const arc = Math.floor(cell / labelCount)
    disputedHeads[arc % size].add(Math.floor(arc / size))
  }
  return hasTreeWithAny(p, disputedHeads)
}

/** log Z_q − E_p[q's score], in the cheapest arithmetic in which the two do not cancel each other's digits. */
function expectSurprise(p: Graph, solution: Solution, q: Graph, logPartition: bigint): number {
  const { size } = p
  // What either forbids is in no tree of p by now, and so counts as nothing.
  const isShared = (cell: number): boolean => q.labelScores[cell] > -Infinity
  const scores = q.scores.map((score, arc) => (Math.min(score, p.scores[arc]) > -Infinity ? score : 0))
  const halfLabelCosts =
    p.multiplicity &&
    averageLabels(p, (cell, arc) => (isShared(cell) ? scores[arc] / 2 - q.labelScores[cell] / 2 : 0))

  const likeliest = findLikeliestArcs(solution.marginals(), size)
  const start = fromFixed(likeliest.reduce((rest, arc) => rest - toFixed(scores[arc]), logPartition))
  const costs = scores.map((score, arc) =>
    q.scores[arc] > -Infinity ? scores[likeliest[arc % size]] - score + 2 * (halfLabelCosts?.[arc] ?? 0) : 0,
  )
  const quick = weighReliably(solution, size, costs, start)
  if (quick !== undefined) return quick

  const wide = solution.widen()
  const labelCost = (): number =>
    halfLabelCosts?.reduce((sum, half, arc) => sum + 2 * (half * wide.marginals()[arc]), 0) ?? 0
  return (
    weighReliably(wide, size, costs, start) ??
    fromFixed(logPartition - wide.exactExpectation(scores)) + labelCost()
  )
}
