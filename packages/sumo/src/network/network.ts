import type { Declare } from '@sumo/transformer-encoder/core'
import type { Config } from '../config/model-config'
import type { Vocabulary } from '../config/vocabulary'
import type { Backend, Batch, Structure } from './backend'
import { contextLayer } from './context'
import { needsHead } from './discourse'
import { pluginLayer, type ModelPlugin } from './plugin'
import { sentenceEncoder } from './sentence-encoder'
import { documentAttention, treeInduction } from './tree-induction'
import { wordHead } from './word-head'

export interface Outputs<T> extends Structure<T> {
  /** The word head's logits. */
  words?: T
  /** For each sentence, the logit of its needing the one before. */
  needs?: T
}

export type Network<T> = (backend: Backend<T>, batch: Batch, options?: { withWords?: boolean }) => Outputs<T>

/** What decides a network's parameters. */
export interface Architecture {
  config: Config
  vocabulary: Vocabulary
  plugin?: ModelPlugin
}

/** The whole model, for training and for summarizing alike. */
export function createNetwork<T>(
  declare: Declare<T>,
  { config, vocabulary, plugin }: Architecture,
): Network<T> {
  const encode = sentenceEncoder(declare, config, vocabulary)
  const context = config.contextWidth > 0 ? contextLayer(declare, config) : undefined
  const custom = pluginLayer(declare, config, plugin)
  const induce = (config.structure === 'tree' ? treeInduction : documentAttention)(declare, config)
  const words = config.wordHeadWidth > 0 ? wordHead(declare, config) : undefined
  const needs = config.needsHeadWidth > 0 ? needsHead(declare, config) : undefined
  return (backend, batch, { withWords = true } = {}) => {
    const { ops } = backend
    const encoded = encode(ops, batch)
    const inContext = context?.(ops, encoded, batch.documents) ?? encoded.sentences
    const structure = induce(backend, custom?.(ops, inContext, batch.documents) ?? inContext, batch)
    return {
      ...structure,
      words: withWords ? words?.(ops, encoded, structure, batch) : undefined,
      needs: needs?.(ops, batch),
    }
  }
}

/** The name and shape of each parameter. */
export function parameterShapes(architecture: Architecture): Map<string, number[]> {
  const shapes = new Map<string, number[]>()
  createNetwork<unknown>((name, shape) => shapes.set(name, shape), architecture)
  return shapes
}
