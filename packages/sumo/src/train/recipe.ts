import { checkChoice, isRecord } from '@sumo/internal/checks'
import { optional } from 'valibot'
import { checkModelConfig, type Config, type ModelConfig } from '../config/model-config'
import { between, checkSettings, oneOf, whole } from '../config/settings'

/** How a model is trained. */
export interface TrainingConfig {
  seed: number
  epochs: number
  /** Stops after this many updates; 0 sets no limit. */
  maxSteps: number
  /** A batch takes documents until it holds this many tokens. */
  batchTokens: number
  /** The batches whose gradients make one update. */
  accumulate: number
  /** `noam` is the warm-up schedule of Vaswani et al. 2017; `one-cycle` rises and falls once over the run. */
  schedule: 'noam' | 'one-cycle'
  /** The peak of `one-cycle`, or the factor before the formula of `noam`. */
  learningRate: number
  /** Of `noam`. */
  warmupSteps: number
  /** Decoupled, and on matrices only. */
  weightDecay: number
  /** The largest norm of a gradient; 0 sets no limit. */
  clipNorm: number
  dropout: number
  labels: 'hard' | 'soft'
  /** Equation 12 sums the iterations' losses. */
  iterationLoss: 'sum' | 'mean'
  /** The weight of one token in the word head's loss. */
  wordLossWeight: number
  /** The weight of a gold tree's negative log-probability, where a run is given trees. */
  treeLossWeight: number
  /** A teacher's share in each label, where a run is given one. */
  teacherWeight: number
  /** The share of documents shown without capitals, since some corpora are lower-cased. */
  hideCapitals: number
  /** The share shown without their order, which is how long documents are read. */
  hideOrder: number
  /** The documents held in memory for shuffling. */
  shuffleBuffer: number
  /** Updates between validations, which also follow each epoch; 0 leaves only those. */
  validateEvery: number
  /** A validation reads this many documents from the start of its data; 0 reads all. */
  validateOn: number
  /** Stops after this many validations without a better score; 0 never does. */
  patience: number
}

/** Everything that decides a run, but for its data. */
export interface Recipe {
  model: ModelConfig
  training: TrainingConfig
}

/** A recipe with every default filled in. */
export interface FullRecipe extends Recipe {
  model: Config
  training: Required<TrainingConfig>
}

/** A preset, and the settings that differ from it. */
export interface RecipeOptions {
  /** Default: `default`. */
  preset?: 'default' | 'paper'
  model?: Partial<ModelConfig>
  training?: Partial<TrainingConfig>
}

// A default here is what a checkpoint means by leaving the setting out, so it never changes.
const SETTINGS = {
  seed: whole(0, 2 ** 20),
  epochs: whole(1),
  maxSteps: whole(0),
  batchTokens: whole(1),
  accumulate: whole(1),
  schedule: oneOf('noam', 'one-cycle'),
  learningRate: between(0, 1e30),
  warmupSteps: whole(1),
  weightDecay: between(0, 10),
  clipNorm: between(0, 1e30),
  dropout: between(0, 0.9),
  labels: oneOf('hard', 'soft'),
  iterationLoss: oneOf('sum', 'mean'),
  wordLossWeight: between(0, 100),
  treeLossWeight: optional(between(0, 100), 0.2),
  teacherWeight: optional(between(0, 1), 0.5),
  hideCapitals: between(0, 1),
  hideOrder: between(0, 1),
  shuffleBuffer: whole(1),
  validateEvery: whole(0),
  validateOn: optional(whole(0), 0),
  patience: whole(0),
}

/** `paper` is SUMO (3-layer) as Liu, Titov and Lapata 2019 describe it; `default` suits a few thousand documents. */
const PRESETS: Record<'default' | 'paper', Omit<RecipeOptions, 'preset'>> = {
  default: {
    model: {
      terms: 'stems',
      embeddedTerms: 250,
      statistics: true,
      maxTokens: 64,
      maxSentences: 100,
      width: 32,
      layers: 1,
      heads: 2,
      hiddenWidth: 64,
      norm: 'pre',
      pooling: 'softmax',
      sentencePositions: true,
      structure: 'tree',
      documentLayers: 3,
      hopScale: 'fixed',
      contentPrior: true,
      wordHeadWidth: 32,
      selection: 'expected-overlap',
      candidates: 12,
      referenceWords: 16,
    },
    training: {
      seed: 1,
      epochs: 4,
      maxSteps: 0,
      batchTokens: 5000,
      accumulate: 1,
      schedule: 'one-cycle',
      learningRate: 0.004,
      warmupSteps: 200,
      weightDecay: 0.05,
      clipNorm: 10,
      dropout: 0.1,
      labels: 'soft',
      iterationLoss: 'mean',
      wordLossWeight: 0.025,
      treeLossWeight: 0.2,
      teacherWeight: 0.5,
      hideCapitals: 0.25,
      hideOrder: 0.1,
      shuffleBuffer: 10_000,
      validateEvery: 0,
      validateOn: 0,
      patience: 0,
    },
  },
  paper: {
    model: {
      terms: 'words',
      embeddedTerms: 30_000,
      statistics: false,
      maxTokens: 200,
      maxSentences: 100,
      width: 300,
      layers: 6,
      heads: 4,
      hiddenWidth: 512,
      norm: 'post',
      pooling: 'linear',
      sentencePositions: false,
      structure: 'tree',
      documentLayers: 3,
      hopScale: 'paper',
      contentPrior: false,
      wordHeadWidth: 0,
      selection: 'top-k',
      candidates: 12,
      referenceWords: 16,
    },
    training: {
      seed: 1,
      epochs: 30,
      maxSteps: 150_000,
      batchTokens: 2500,
      accumulate: 16,
      schedule: 'noam',
      learningRate: 1,
      warmupSteps: 8000,
      weightDecay: 0,
      clipNorm: 0,
      dropout: 0.1,
      labels: 'hard',
      iterationLoss: 'sum',
      wordLossWeight: 0,
      treeLossWeight: 0.2,
      teacherWeight: 0.5,
      hideCapitals: 0,
      hideOrder: 0,
      shuffleBuffer: 10_000,
      validateEvery: 2000,
      validateOn: 0,
      patience: 0,
    },
  },
}

/** Fills in a preset's settings, and checks them all. `base` replaces the preset's model, for fine-tuning. */
export function resolveRecipe(
  { preset = 'default', model = {}, training = {} }: RecipeOptions = {},
  base?: ModelConfig,
): FullRecipe {
  checkChoice('preset', preset, Object.keys(PRESETS))
  const over = (defaults: object | undefined, given: unknown): unknown =>
    isRecord(given) ? { ...defaults, ...given } : given
  return checkRecipe({
    model: over(base ?? PRESETS[preset].model, model),
    training: over(PRESETS[preset].training, training),
  })
}

export function checkRecipe({ model, training }: Record<keyof Recipe, unknown>): FullRecipe {
  return { model: checkModelConfig(model), training: checkSettings('training', training, SETTINGS) }
}
