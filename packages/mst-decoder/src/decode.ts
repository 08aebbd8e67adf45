import { type ArcScores, noTreeError } from '@sumo/internal/arc-scores'
import { findBestTree } from './best-tree'
import { constrain } from './constraints'
import { findBestProjectiveTree } from './eisner'
import { type Graph, readGraph, sumTree } from './graph'
import type { DecodeOptions, Tree } from './types'

/**
 * The highest-scoring tree, in O(n²) time. Throws if there is none.
 * Between equally good arcs the lower head wins, the root first, and then the lower dependent.
 */
export function decode(scores: ArcScores, options?: DecodeOptions): Tree {
  return decodeGraph('decode', readGraph('decode', scores, options), options)
}

export function decodeGraph(caller: string, graph: Graph, constraints?: DecodeOptions): Tree {
  constrain(caller, graph, constraints)
  const heads = graph.projective ? findBestProjectiveTree(graph) : findBestTree(graph)
  if (heads !== undefined) return { heads, score: sumTree(graph, heads).value() }
  if (graph.projective && findBestTree(graph) !== undefined) {
    throw new RangeError(
      `${caller}: no tree exists that is projective: in every one, arcs cross or pass over a root`,
    )
  }
  throw noTreeError(caller, graph.singleRoot)
}
