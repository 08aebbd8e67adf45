import { Parameters } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { tfjsBackend } from '../backends/tfjs'
import { checkModelConfig } from '../config/model-config'
import { wholeWindow } from '../features/feature'
import { Featurizer, type ModelInput } from '../features/featurizer'
import type { Model } from '../model/model'
import { toBatch } from '../network/backend'
import { createNetwork, type Outputs } from '../network/network'
import type { ModelPlugin } from '../network/plugin'

/** Runs the network on tfjs's current backend, on some inputs as one batch, and lets `read` take what it needs. */
export function runOnTfjs<Result extends tf.TensorContainer>(
  { config, vocabulary, weights }: Model,
  inputs: ModelInput[],
  read: (outputs: Outputs<tf.Tensor2D>) => Result,
  plugin?: ModelPlugin,
): Result {
  const parameters = new Parameters()
  try {
    const network = createNetwork(parameters.declare, {
      config: checkModelConfig(config),
      vocabulary,
      plugin,
    })
    parameters.load(weights)
    return tf.tidy(() => read(network(tfjsBackend(), toBatch(inputs))))
  } finally {
    parameters.dispose()
  }
}

/**
 * Each document's root probabilities from the training backend, as one batch on tfjs's current backend.
 * A document is a list of sentences that fits the window of a model with no encoder. `createSummarizer` gives the same without tfjs.
 */
export function scoreBatch(model: Model, documents: readonly (readonly string[])[]): number[][] {
  const config = checkModelConfig(model.config)
  const misfit = documents.findIndex(({ length }) => length === 0 || length > config.maxSentences)
  if (misfit >= 0) {
    throw new RangeError(
      `scoreBatch: document ${misfit} has ${documents[misfit].length} sentences, not 1 to ${config.maxSentences}`,
    )
  }
  if (config.encoder !== 'none') throw new TypeError('scoreBatch: takes no model with a pretrained encoder')
  if (documents.length === 0) return []
  const featurizer = new Featurizer(config, model.vocabulary)
  const inputs = documents.map((texts) =>
    featurizer.features(
      wholeWindow(featurizer.analyze(texts.map((text, unit) => ({ text, unit, paragraph: 0, section: 0 })))),
    ),
  )
  const scores = runOnTfjs(model, inputs, ({ roots }) => Array.from(roots[roots.length - 1].dataSync()))
  return documents.map(({ length }) => scores.splice(0, length))
}
