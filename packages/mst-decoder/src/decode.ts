import { type ArcScores, noTreeError } from '@sumo/internal/arc-scores'
import { findBestTree } from './best-tree'
import { type Graph, readGraph, sumTree } from './graph'
import type { DecodeOptions, Tree } from './types'

/**
 * The highest-scoring tree, in O(n²) time. Throws if there is none.
 * Between equally good arcs the lower head wins, the root first, and then the lower dependent.
 */
export function decode(scores: ArcScores, options?: DecodeOptions): Tree {
  return decodeGraph('decode', readGraph('decode', scores, options))
}

export function decodeGraph(caller: string, graph: Graph): Tree {
  const heads = findBestTree(graph)
  if (heads === undefined) throw noTreeError(caller, graph.singleRoot)
  return { heads, score: sumTree(graph, heads).value() }
}
