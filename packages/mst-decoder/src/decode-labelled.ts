import type { LabelledArcScores } from '@sumo/internal/labelled-scores'
import { decodeGraph } from './decode'
import { readKind } from './graph'
import { readLabelledGraph } from './labels'
import type { DecodeOptions, LabelledTree } from './types'

/** The highest-scoring tree and labels together, in O(n²·L) time. Between equally good labels the lower wins. */
export function decodeLabelled(scores: LabelledArcScores, options?: DecodeOptions): LabelledTree {
  const caller = 'decodeLabelled'
  const { graph, labels } = readLabelledGraph(caller, scores, readKind(caller, options))
  const { heads, score } = decodeGraph(caller, graph, options)
  return { heads, labels: labels.best(heads), score }
}
