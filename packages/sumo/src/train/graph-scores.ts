import * as tf from '@tensorflow/tfjs-core'
import { Lexicon } from '../input/lexicon'
import { describePassage } from '../input/passage'
import type { Model } from '../model/model'
import { buildBatch } from './batch'
import { Graph } from './graph'

/**
 * Each document's root probabilities from the training graph, as one batch on tfjs's current backend.
 * A document is a list of sentences that fits the window of a model with no encoder. `createSummarizer` gives the same without tfjs.
 */
export function scoreBatch(model: Model, documents: readonly (readonly string[])[]): number[][] {
  const { config } = model
  const misfit = documents.findIndex(({ length }) => length === 0 || length > config.maxSentences)
  if (misfit >= 0) {
    throw new RangeError(
      `scoreBatch: document ${misfit} has ${documents[misfit].length} sentences, not 1 to ${config.maxSentences}`,
    )
  }
  if (config.encoder !== 'none') throw new TypeError('scoreBatch: takes no model with a pretrained encoder')
  if (documents.length === 0) return []
  const reader = { config, lexicon: new Lexicon(model.vocabulary) }
  const batch = buildBatch(
    documents.map((sentences) => describePassage(sentences, reader)),
    config,
  )
  const graph = new Graph(model)
  try {
    graph.parameters.load(model.weights)
    const scores = tf.tidy(() => Array.from(graph.apply(batch).roots.at(-1)?.dataSync() ?? []))
    const { starts } = batch.documents
    return documents.map((_, document) => scores.slice(starts[document], starts[document + 1]))
  } finally {
    graph.parameters.dispose()
  }
}
