import { countLabelled, forEachLabelledArc, type LabelledArcScores } from '@sumo/internal/labelled-scores'
import { decodeGraph } from './decode'
import { createGraph, type Graph, maxNodes, readTreeKind } from './graph'
import type { DecodeOptions, Tree } from './types'

/** A tree with a label on each arc and root. */
export interface LabelledTree extends Tree {
  /** `labels[d]` is the label of the arc into `d`. */
  labels: Int32Array
}

/** The highest-scoring tree and labels together, in O(n²·L) time. Between equally good labels the lower wins. */
export function decodeLabelled(scores: LabelledArcScores, options?: DecodeOptions): LabelledTree {
  const { graph, labelsOf } = readLabelledGraph('decodeLabelled', scores, options)
  const { heads, score } = decodeGraph('decodeLabelled', graph, options)
  return { heads, labels: labelsOf(heads), score }
}

/** Checks the scores and copies each arc's best; `labelsOf` tells which labels those were. */
export function readLabelledGraph(
  caller: string,
  scores: LabelledArcScores,
  options: DecodeOptions | undefined,
): { graph: Graph; labelsOf: (heads: Int32Array) => Int32Array } {
  const kind = readTreeKind(caller, options)
  const shape = countLabelled(caller, scores, maxNodes(kind))
  const { size, labelCount } = shape
  const graph = createGraph(size, kind)
  const bestLabels = new Int32Array((size + 1) * size)
  graph.scores.fill(-Infinity, 0, bestLabels.length)
  forEachLabelledArc(caller, scores, shape, (head, dependent, values, start) => {
    let best = 0
    for (let label = 1; label < labelCount; label++)
      if (values[start + label] > values[start + best]) best = label
    bestLabels[(head + 1) * size + dependent] = best
    graph.scores[(head + 1) * size + dependent] = values[start + best]
  })
  return { graph, labelsOf: (heads) => heads.map((head, node) => bestLabels[(head + 1) * size + node]) }
}
