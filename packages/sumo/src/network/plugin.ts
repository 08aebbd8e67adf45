import type { Declare, SequenceLayer } from '@sumo/transformer-encoder/core'
import type { ModelConfig } from '../config/model-config'
import type { Features } from '../features/feature'

/** A researcher's additions to the model. A model that was trained with them needs them to summarize too. */
export interface ModelPlugin {
  /** What a saved model calls it. Default: `plugin`. */
  name?: string
  /** Training adds each to the model's lists. */
  features?: Features
  /**
   * Declares the parameters of a layer that runs before the tree is induced, and returns the layer. That maps each
   * document's sentence vectors to as many of the same width, and runs on every backend.
   */
  documentLayer?<T>(declare: Declare<T>, config: ModelConfig): SequenceLayer<T>
}

/** What the names of a plug-in's parameters begin with. */
export const PLUGIN_PREFIX = 'plugin.'

/** The document layer that the model was trained with, if it has one. */
export function pluginLayer<T>(
  declare: Declare<T>,
  config: ModelConfig,
  plugin?: ModelPlugin,
): SequenceLayer<T> | undefined {
  if (config.documentLayer === 'none') return undefined
  if (!plugin?.documentLayer || (plugin.name ?? 'plugin') !== config.documentLayer) {
    throw new TypeError(
      `this model has the document layer of the plug-in "${config.documentLayer}": pass that as { plugin }, or with --plugin`,
    )
  }
  return plugin.documentLayer((name, ...rest) => declare(PLUGIN_PREFIX + name, ...rest), config)
}
