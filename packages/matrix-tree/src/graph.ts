import {
  copyScores,
  countNodes,
  readSingleRoot,
  type ArcScores,
  type TreeOptions,
} from '@sumo/internal/arc-scores'

/** The most nodes that a graph may have. */
export const MAX_NODES = 5000

/**
 * Checked input. Every table of the package has this one layout: n + 1 rows of n, a row for each head,
 * and the root's row last.
 */
export interface Graph {
  /** How error messages begin. */
  caller: string
  size: number
  singleRoot: boolean
  /** The diagonal is `-Infinity`. */
  scores: Float64Array
  /** A factor of 1 or more on each weight, kept apart because a huge score would round its logarithm away. */
  multiplicity?: Float64Array
}

/** Checks and copies the caller's scores. */
export function readGraph(caller: string, input: ArcScores, options: TreeOptions | undefined): Graph {
  const size = countNodes(caller, input, MAX_NODES)
  const scores = new Float64Array((size + 1) * size)
  copyScores(caller, input, scores, scores.subarray(size * size))
  return { caller, size, singleRoot: readSingleRoot(caller, options), scores }
}
