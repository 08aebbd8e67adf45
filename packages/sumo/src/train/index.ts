export { checkCutOptions } from '../summarize/cut-options'
export { selectBackend, type Backend, type BackendChoice } from './backend'
export { decodeCheckpoint, encodeCheckpoint, type Checkpoint, type RunState } from './checkpoint'
export type { StartEvent, StepEvent, TrainingEvent, ValidationEvent } from './events'
export type { TreeExample } from './gold-tree'
export type { LossInput, Plugin } from './plugin'
export type { CorpusCounts } from './scan-corpus'
export { scoreBatch } from './score-batch'
export {
  resolveRecipe,
  type FullRecipe,
  type Recipe,
  type RecipeOptions,
  type TrainingConfig,
} from './recipe'
export type { Examples, TrainingCorpus, ValidationCorpus } from './corpora'
export type { Teacher } from './teacher'
export { train, type TrainOptions, type TrainResult } from './train'
export type { Validation, ValidationScores } from './validate'
