// The two parts that learn from a treebank. It has only a few thousand sentences, so they read cues and no embeddings.
import { dense, type Declare, type Operations } from '@sumo/transformer-encoder/core'
import type { Config } from '../config/model-config'
import { matrixOf, type Batch, type Graph } from './backend'

/** For each pair, a score of the first sentence being the second's head. */
export function learnedPrior<T>(
  declare: Declare<T>,
  { learnedPriorWidth: outputWidth, arcFeatures, cueFeatures }: Config,
): (ops: Operations<T>, graph: Graph<T>, cues: T) => T {
  const ofCues = {
    inputWidth: cueFeatures.length,
    outputWidth,
    kernel: { deviation: 0.05 },
    bias: false as const,
  }
  const pair = dense(declare, 'tree.arcPrior.pair', { inputWidth: arcFeatures.length, outputWidth })
  const head = dense(declare, 'tree.arcPrior.head', ofCues)
  const dependent = dense(declare, 'tree.arcPrior.dependent', ofCues)
  const output = dense(declare, 'tree.arcPrior.output', {
    inputWidth: outputWidth,
    outputWidth: 1,
    bias: false,
  })
  return (ops, graph, cues) =>
    ops.scope(() => {
      const features = graph.pairs((input) => input.arcFeatures, arcFeatures.length)
      const hidden = ops.add(pair(ops, features), graph.add(head(ops, cues), dependent(ops, cues)))
      return output(ops, ops.relu(hidden))
    })
}

/** For each sentence, the logit of its having a pronoun or a connective that points to an earlier one. */
export function needsHead<T>(
  declare: Declare<T>,
  { needsHeadWidth, cueFeatures }: Config,
): (ops: Operations<T>, batch: Batch) => T {
  const hidden = dense(declare, 'needs.hidden', {
    inputWidth: cueFeatures.length,
    outputWidth: needsHeadWidth,
  })
  const output = dense(declare, 'needs.output', {
    inputWidth: needsHeadWidth,
    outputWidth: 1,
    bias: { constant: -2 },
  })
  return (ops, batch) =>
    output(ops, hidden(ops, matrixOf(ops, batch, 'cueFeatures', cueFeatures.length), { relu: true }))
}
