import { type ArcScores, noProjectiveTreeError, noTreeError } from '@sumo/internal/arc-scores'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'
import { findBestTree } from './best-tree'
import { constrain } from './constraints'
import { type Graph, readKind, scoreTree } from './graph'
import { readAnyGraph, withBestLabels } from './labels'
import { ProjectiveRanking } from './projective/ranking'
import type { DecodeOptions, LabelledTree, ScoresWithLabels, Tree } from './types'

/** The highest-scoring tree and labels together. */
export function decode(scores: ScoresWithLabels, options?: DecodeOptions): LabelledTree
/**
 * The highest-scoring tree, in O(n²) time. Throws if there is none.
 * Between equally good arcs the lower head wins, the root first, and then the lower dependent.
 */
export function decode(scores: ArcScores | LabelledArcScores, options?: DecodeOptions): Tree
export function decode(scores: ArcScores | LabelledArcScores, options?: DecodeOptions): Tree {
  const { graph, labels } = readAnyGraph('decode', scores, readKind('decode', options))
  return withBestLabels(decodeGraph('decode', graph, options), labels)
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
