import type { ArcScores } from '@sumo/internal/arc-scores'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'
import { decodeGraph } from './decode'
import { type Graph, readKind, scoreOf } from './graph'
import { readAnyGraph, withBestLabels } from './labels'
import type { DecodeOptions, Tree } from './types'

// Marginals from a float32 matrix inverse stray a little outside [0, 1].
const TOLERANCE = 1e-3

/**
 * The tree with the most correct heads on average, given the probability of each arc and root, as
 * `marginals` of @sumo/matrix-tree returns them. `score` is that expected number. With labels, a head counts
 * only with its right label, and the tree has `labels`.
 * An arc of probability 0, which the model may have forbidden, is used only if no tree does without.
 */
export function decodeMinimumRisk(
  marginals: ArcScores | LabelledArcScores,
  options?: DecodeOptions,
): Tree & { labels?: Int32Array } {
  const caller = 'decodeMinimumRisk'
  const { graph, labels } = readAnyGraph(caller, marginals, readKind(caller, options))
  return withBestLabels(decodeProbabilities(caller, graph, options), labels)
}

function decodeProbabilities(caller: string, graph: Graph, options: DecodeOptions | undefined): Tree {
  const { size, scores } = graph
  for (let head = -1; head < size; head++) {
    for (let node = 0; node < size; node++) {
      if (node === head) continue
      const probability = scoreOf(graph, head, node)
      if (probability < -TOLERANCE || probability > 1 + TOLERANCE) {
        const place = head < 0 ? `roots[${node}]` : `arcs[${head}][${node}]`
        throw new RangeError(`${caller}: ${place} must be a probability, got ${probability}`)
      }
      if (probability <= 0) scores[(head + 1) * size + node] = -2 * size
    }
  }
  const { heads } = decodeGraph(caller, graph, options)
  return {
    heads,
    score: heads.reduce((total, head, node) => total + Math.max(scoreOf(graph, head, node), 0), 0),
  }
}
