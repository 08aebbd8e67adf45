import { naming } from '@sumo/internal/errors'
import { checkEncoder, type Encoder } from '../features/encoder'
import { Featurizer } from '../features/featurizer'
import { checkModelConfig, type Config } from '../config/model-config'
import { checksum, checkWeights, encodeModel, type Model } from '../model/model'
import { selectBackend, type BackendChoice } from './backend'
import type { Checkpoint } from './checkpoint'
import type { TrainingEvent } from './events'
import { prepareTrees, type TreeExample } from './gold-tree'
import { Learner } from './learner'
import { learningRate } from './optimizer'
import { addPlugin, type Plugin } from './plugin'
import { checkRecipe, resolveRecipe, type Recipe, type RecipeOptions } from './recipe'
import { epochUpdates, type Examples } from './stream'
import { scanCorpus } from './scan-corpus'
import { distillFrom, type Teacher } from './teacher'
import { checkValidationData, merit, validate, type Validation } from './validate'

/** Options of {@link train}. */
export interface TrainOptions extends RecipeOptions {
  /** Read once for the vocabulary and once for each epoch. Examples without labels get the greedy oracle's. */
  data: Examples
  /** Chooses the model that is kept. Without it, the last is. */
  validation?: Examples
  /** Gold trees for a tree-CRF loss on the last iteration. Each update learns from one, so all are held in memory. */
  trees?: readonly TreeExample[]
  /** Needed when `model.encoder` names one. */
  encoder?: Encoder
  teacher?: Teacher
  /** A loss, a document layer or features of your own. */
  plugin?: Plugin
  backend?: BackendChoice
  /** A model to fine-tune. Its vocabulary and shape are kept. */
  initial?: Model
  /** Goes on from here; the settings and the data must be those of the run that made it. */
  resume?: Checkpoint
  signal?: AbortSignal
  onEvent?: (event: TrainingEvent) => void | Promise<void>
  /** Gets each model that is the best so far. */
  onBest?: (model: Model) => void | Promise<void>
  /** Gets a checkpoint after each validation and epoch, and every `checkpointSeconds`. */
  onCheckpoint?: (checkpoint: Checkpoint) => void | Promise<void>
  /** Default: 300. */
  checkpointSeconds?: number
}

/** The best model of a run, or its last if there was no validation. */
export interface TrainResult {
  model: Model
  /** The step that the model comes from. */
  step: number
  validation?: Validation
}

function checkResumable(checkpoint: Checkpoint, recipe: Recipe, fingerprint: number): void {
  for (const section of ['model', 'training'] as const) {
    const earlier = new Map(Object.entries(checkRecipe(checkpoint.recipe)[section]))
    for (const [key, value] of Object.entries(recipe[section])) {
      if (String(value) === String(earlier.get(key))) continue
      throw new Error(
        `cannot resume: ${section}.${key} is ${value}, but was ${earlier.get(key)} in the checkpoint`,
      )
    }
  }
  if (fingerprint !== checkpoint.state.fingerprint) {
    throw new Error(
      'cannot resume: the training or validation data, the trees or the teacher are not what the checkpoint was made from',
    )
  }
}

function checkFineTunable(initial: Model, config: Config, encoder: Encoder | undefined): void {
  if (encoder && initial.config.encoder === 'none')
    throw new TypeError(
      'the model to fine-tune has no encoder, and cannot gain one; start from minilm, or from none',
    )
  const earlier = checkModelConfig(initial.config)
  const changed = (Object.keys(config) as (keyof Config)[]).filter(
    (key) => String(config[key]) !== String(earlier[key]),
  )
  const change = changed.length > 0 ? ` cannot change model.${changed.join(' or model.')}` : ''
  naming(`the model to fine-tune${change}`, () => checkWeights({ ...initial, config }))
}

/** Trains SUMO or one of its Transformer baselines. It leaves tfjs on the chosen backend, with no tensor of its own. */
export async function train(options: TrainOptions): Promise<TrainResult> {
  const { data, initial, resume, signal, onEvent, onBest, onCheckpoint, checkpointSeconds = 300 } = options
  if (typeof data !== 'function')
    throw new TypeError('train: data must be a function that gives the examples anew each time')
  const { trees = [], encoder, teacher, plugin } = options
  const recipe = resolveRecipe(options, initial?.config)
  const { model: config, training } = recipe
  if (plugin) addPlugin(config, plugin)
  if (initial) checkFineTunable(initial, config, encoder)
  else if (encoder) {
    const name = config.encoder === 'none' ? encoder.name : config.encoder
    Object.assign(config, { encoder: name, encoderWidth: encoder.width, encoderChecksum: encoder.checksum })
  }
  checkEncoder('train', config, encoder)
  if (trees.length > 0 && config.structure !== 'tree')
    throw new TypeError('train: gold trees need model.structure "tree"')
  const distill = teacher && (await distillFrom(teacher, recipe))

  const backend = await selectBackend(options.backend)
  const extras: unknown[] = [...trees]
  if (teacher) extras.push(checksum(encodeModel(teacher.model)['weights.safetensors']))
  if (options.validation) extras.push(await checkValidationData(options.validation))
  const { found, fingerprint, vocabulary: counted } = await scanCorpus(data(), config, extras)
  if (resume) checkResumable(resume, recipe, fingerprint)

  const { vocabulary } = resume ?? initial ?? { vocabulary: counted }
  const state = {
    step: 0,
    epoch: 0,
    position: 0,
    stale: 0,
    validatedAt: 0,
    fineTunes: Boolean(initial),
    fingerprint,
    ...resume?.state,
  }
  const preparation = {
    featurizer: new Featurizer(config, vocabulary, encoder, plugin?.features),
    training,
    distill,
    isCounted: !state.fineTunes,
  }
  const goldTrees = await prepareTrees(trees, preparation)
  let best = resume?.best
  let savedAt = Date.now()
  const learner = new Learner(recipe, vocabulary, plugin)

  const isOver = (): boolean =>
    state.epoch >= training.epochs ||
    (training.maxSteps > 0 && state.step >= training.maxSteps) ||
    (training.patience > 0 && state.stale >= training.patience)

  const progressAt = (position: number): number =>
    Math.max(
      (state.epoch + position / found.documents) / training.epochs,
      training.maxSteps && (state.step + 1) / training.maxSteps,
    )

  const save = async (): Promise<void> => {
    await onCheckpoint?.({
      recipe,
      vocabulary,
      weights: learner.weights,
      moments: learner.moments,
      state: { ...state },
      best,
    })
    savedAt = Date.now()
  }

  const review = async (): Promise<void> => {
    if (options.validation && state.validatedAt < state.step) {
      const model = { config, vocabulary, weights: learner.weights }
      const validation = await validate(options.validation, { model, encoder, plugin }, learner, preparation)
      const isBest = !best || merit(validation) > merit(best.validation)
      if (isBest) best = { step: state.step, validation, weights: model.weights }
      state.stale = isBest ? 0 : state.stale + 1
      state.validatedAt = state.step
      await onEvent?.({ type: 'validation', step: state.step, isBest, ...validation })
      if (isBest) await onBest?.(model)
    }
    await save()
  }

  const runEpoch = async (): Promise<void> => {
    const epoch = { epoch: state.epoch, skip: state.position, trees: goldTrees, step: state.step }
    for await (const { batches, ids, position } of epochUpdates(data, preparation, epoch)) {
      // Lets timers and signal handlers run, which promises alone never do.
      await new Promise((proceed) => setTimeout(proceed))
      signal?.throwIfAborted()
      const [step, progress] = [state.step + 1, progressAt(position)]
      const rate = learningRate(recipe, step, progress)
      const place = `training stopped at step ${step} (learning rate ${rate.toPrecision(3)}; documents ${ids.slice(0, 3).join(', ')}${ids.length > 3 ? ', …' : ''})`
      const measured = naming(place, () => learner.learn(batches, rate, step))
      Object.assign(state, { step, position })
      await onEvent?.({
        type: 'step',
        step,
        epoch: state.epoch + 1,
        progress,
        learningRate: rate,
        ...measured,
      })
      if (isOver() || (training.validateEvery > 0 && step % training.validateEvery === 0)) await review()
      else if (Date.now() - savedAt >= 1000 * checkpointSeconds) await save()
      if (isOver()) return
    }
    Object.assign(state, { epoch: state.epoch + 1, position: 0 })
    await review()
  }

  try {
    const start = resume ?? initial
    if (start) learner.load(start.weights, resume?.moments)
    const parameters = [...learner.weights.values()].reduce((sum, weight) => sum + weight.data.length, 0)
    await onEvent?.({ type: 'start', step: state.step, backend, parameters, ...found })
    while (!isOver()) await runEpoch()
    const { step, validation, weights } = best ?? { step: state.step, weights: learner.weights }
    return { model: { config, vocabulary, weights }, step, validation }
  } finally {
    learner.dispose()
  }
}
