import { type ArcScores, noProjectiveTreeError, noTreeError } from '@sumo/internal/arc-scores'
import { findBestTree } from './best-tree'
import { constrain } from './constraints'
import { type Graph, readGraph, readKind, scoreTree } from './graph'
import { ProjectiveRanking } from './projective/ranking'
import type { DecodeOptions, Tree } from './types'

/**
 * The highest-scoring tree, in O(n²) time. Throws if there is none.
 * Between equally good arcs the lower head wins, the root first, and then the lower dependent.
 */
export function decode(scores: ArcScores, options?: DecodeOptions): Tree {
  return decodeGraph('decode', readGraph('decode', scores, readKind('decode', options)), options)
}

export function decodeGraph(caller: string, graph: Graph, constraints?: DecodeOptions): Tree {
  constrain(caller, graph, constraints)
  const heads = graph.projective ? new ProjectiveRanking(graph).treeAt(0) : findBestTree(graph)
  if (heads !== undefined) return { heads, score: scoreTree(graph, heads) }
  throw explainNoTree(caller, graph)
}

export function explainNoTree(caller: string, graph: Graph): Error {
  const hasCrossingTree = graph.projective && findBestTree(graph) !== undefined
  return hasCrossingTree ? noProjectiveTreeError(caller) : noTreeError(caller, graph.singleRoot)
}
