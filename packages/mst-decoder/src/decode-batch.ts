import { checkFlatBatch, hasLabels } from '@sumo/internal/arc-scores'
import { copyFromBatch, measureBatch, type ScoreBatch } from '@sumo/internal/score-batch'
import { hasConstraints } from './constraints'
import { decodeGraph } from './decode'
import { createGraph, maxNodes, readTreeKind } from './graph'
import type { DecodeOptions, Tree } from './types'

/** The best tree of each graph in a padded batch. Each `heads` has its graph's own length. */
export function decodeBatch(
  batch: ScoreBatch,
  options?: Pick<DecodeOptions, 'singleRoot' | 'projective'>,
): Tree[] {
  const caller = 'decodeBatch'
  const kind = readTreeKind(caller, options)
  if (hasConstraints(options)) {
    throw new RangeError(
      `${caller}: required and forbidden belong to one graph; mask arcs with -Infinity instead`,
    )
  }
  checkFlatBatch(caller, batch)
  if (hasLabels(batch)) {
    throw new TypeError(
      `${caller}: takes no labels; give decodeLabelled each graph of splitBatch, from @sumo/matrix-tree`,
    )
  }
  measureBatch(caller, batch, maxNodes(kind))
  return Array.from(batch.lengths, (size, index) => {
    const graph = createGraph(size, kind)
    copyFromBatch(caller, batch, index, graph.scores.subarray(size), graph.scores)
    return decodeGraph(`${caller} (graph ${index})`, graph)
  })
}
