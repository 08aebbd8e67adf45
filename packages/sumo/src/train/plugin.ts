import { describe, isRecord } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import type { Packing } from '@sumo/transformer-encoder/core'
import type * as tf from '@tensorflow/tfjs-core'
import type { Config } from '../config/model-config'
import type { ModelPlugin } from '../network/plugin'

/** What a plug-in's loss is given for one batch. Every matrix but `words` has a row for each sentence. */
export interface LossInput {
  /** The copy of tfjs that training runs on. */
  tf: typeof tf
  /** The built-in losses that apply, weighted and summed over the batch: `roots`, `words` and `trees`. */
  losses: Record<string, tf.Scalar>
  /** The root probabilities after each iteration. */
  roots: tf.Tensor2D[]
  labels: tf.Tensor2D
  /** 1 where a sentence has a label, which those of gold trees and of a window's context do not. */
  isLabelled: tf.Tensor2D
  /** The sentence vectors that the last iteration read. */
  vectors: tf.Tensor2D
  /** The word head's logits, a row for each token. */
  words?: tf.Tensor2D
  /** Which rows belong to which document, or to which window of a long one. */
  documents: Packing
}

/** A researcher's additions to the model and to its training. */
export interface Plugin extends ModelPlugin {
  /** The loss of a batch, summed over its documents. It replaces the sum of `losses`. */
  loss?(input: LossInput): tf.Scalar
}

const PARTS = ['loss', 'documentLayer', 'features']

/** Lists a plug-in's features and layer in the configuration, so that the saved model asks for them. */
export function addPlugin(config: Config, plugin: Plugin): void {
  checkOptionNames('plugin', plugin, ['name', ...PARTS])
  if (!isRecord(plugin) || PARTS.every((part) => plugin[part] === undefined))
    throw new TypeError(`a plug-in is an object with any of ${PARTS.join(', ')}, got ${describe(plugin)}`)
  const { name = 'plugin', features: { token, sentence, pair } = {}, documentLayer }: Plugin = plugin
  const extend = (names: string[], added = {}): string[] => [...new Set([...names, ...Object.keys(added)])]
  config.tokenFeatures = extend(config.tokenFeatures, token)
  config.sentenceFeatures = extend(config.sentenceFeatures, sentence)
  config.arcFeatures = extend(config.arcFeatures, pair)
  config.statistics ||= Boolean(token ?? sentence)
  config.pairFeatures ||= Boolean(pair) && config.learnedPriorWidth === 0
  if (documentLayer) config.documentLayer = name
}
