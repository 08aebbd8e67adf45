import * as tf from '@tensorflow/tfjs-core'
import { Lexicon } from '../input/lexicon'
import { readPassage } from '../input/passage'
import type { Model } from '../model/model'
import { buildBatch } from './batch'
import { Graph } from './graph'

/**
 * Each document's root probabilities from the training graph, as one padded batch on tfjs's current backend.
 * A document is a list of sentences that fits the model's window. `createSummarizer` gives the same without tfjs.
 */
export function scoreBatch(model: Model, documents: readonly (readonly string[])[]): number[][] {
  const { config } = model
  const misfit = documents.findIndex(({ length }) => length === 0 || length > config.maxSentences)
  if (misfit >= 0) {
    throw new RangeError(
      `scoreBatch: document ${misfit} has ${documents[misfit].length} sentences, not 1 to ${config.maxSentences}`,
    )
  }
  if (documents.length === 0) return []
  const lexicon = new Lexicon(model.vocabulary)
  const batch = buildBatch(documents.map((sentences) => readPassage(sentences, config, lexicon)))
  const graph = new Graph(model)
  try {
    graph.parameters.load(model.weights)
    const padded = tf.tidy(() => graph.apply(batch).roots.at(-1)?.arraySync() ?? [])
    return padded.map((scores, document) => scores.slice(0, batch.lengths[document]))
  } finally {
    graph.parameters.dispose()
  }
}
