// What a run's options make of its recipe, and whether they fit the model that it starts from.
import { naming } from '@sumo/internal/errors'
import { checkModelConfig, type Config } from '../config/model-config'
import { checkEncoder, type Encoder } from '../features/encoder'
import { readsStates } from '../features/state-features'
import { checkWeights, type Model } from '../model/model'
import { parameterShapes } from '../network/network'
import type { Checkpoint } from './checkpoint'
import type { TreeExample } from './gold-tree'
import { addPlugin, type Plugin } from './plugin'
import { resolveRecipe, type FullRecipe, type RecipeOptions } from './recipe'

interface PlanOptions extends RecipeOptions {
  trees?: readonly TreeExample[]
  encoder?: Encoder
  plugin?: Plugin
  initial?: Model
  resume?: Checkpoint
}

export function planRecipe(options: PlanOptions): FullRecipe {
  const { trees = [], encoder, plugin, initial, resume } = options
  // The settings that suit a model which reads in rounds were the default preset's, and are now those of `news`.
  const start = initial?.config ?? resume?.recipe.model
  const isNews =
    (options.preset ?? 'default') === 'default' &&
    start &&
    start.reading !== 'whole' &&
    !options.model?.reading
  const recipe = resolveRecipe(isNews ? { ...options, preset: 'news' } : options, initial?.config)
  const config = recipe.model
  if (plugin) addPlugin(config, plugin)
  const inherited = initial?.config.encoder ?? 'none'
  if (encoder && inherited === 'none') {
    const name = config.encoder === 'none' ? encoder.name : config.encoder
    Object.assign(config, { encoder: name, encoderWidth: encoder.width, encoderChecksum: encoder.checksum })
  }
  // By now `config` may name the encoder that was asked for, and not the one that the weights were trained on.
  if (initial && encoder && inherited !== 'none') checkEncoder('train', initial.config, encoder)
  if (initial) checkFineTunable(initial, config)
  else {
    // Without labels these parts would stay at their random start.
    if (trees.length === 0) config.learnedPriorWidth = 0
    if (!trees.some(({ needs }) => needs)) config.needsHeadWidth = 0
  }
  checkEncoder('train', config, encoder)
  if (trees.length > 0 && config.structure !== 'tree')
    throw new TypeError('train: gold trees need model.structure "tree"')
  return recipe
}

/** A model that gains an encoder starts with zeros for its states, and so with the predictions that it had. */
export function startingWeights(initial: Model, config: Config): Model['weights'] {
  const weights = new Map(initial.weights)
  for (const [name, shape] of parameterShapes({
    config: { ...config, documentLayer: 'none' },
    vocabulary: initial.vocabulary,
  })) {
    if (readsStates(name) && !weights.has(name))
      weights.set(name, { shape, data: new Float32Array(shape[0] * shape[1]) })
  }
  return weights
}

function checkFineTunable(initial: Model, config: Config): void {
  const earlier = checkModelConfig(initial.config)
  const changed = (Object.keys(config) as (keyof Config)[]).filter(
    (key) => !key.startsWith('encoder') && String(config[key]) !== String(earlier[key]),
  )
  const change = changed.length > 0 ? ` cannot change model.${changed.join(' or model.')}` : ''
  naming(`the model to fine-tune${change}`, () =>
    checkWeights({ ...initial, config, weights: startingWeights(initial, config) }),
  )
}
