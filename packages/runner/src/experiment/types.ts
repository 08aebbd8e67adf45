import type { EvaluationLength } from '../evaluation/length'
import type { EvaluateOptions, StatisticsOptions } from '../evaluation/types'
import type { ReadingSettings } from '../files/reading-settings'
import type { LengthLimit, MethodOptions, MethodSetting } from '../methods/options'
import type { TrainingPlan } from '../training/training-file'

/** A model to train once for each seed. */
export interface TrainedSystem extends Pick<MethodOptions, Exclude<MethodSetting, 'model'>> {
  name: string
  train: TrainingPlan
  /** The name of its training file, if it has one. Experiments that name the same file share its models. */
  recipe?: string
}

export const FIXED_TREES = ['parser', 'previous', 'next'] as const

/** For a table of trees: the bundled discourse parser's, or a chain in which each sentence hangs on a neighbour. */
export interface TreeSystem {
  name: string
  tree: (typeof FIXED_TREES)[number]
}

/** One row of an experiment's table. */
export type ExperimentSystem =
  TrainedSystem | TreeSystem | ({ name: string } & ({ predictions: string } | MethodOptions))

/** Everything behind one table. */
export interface Experiment extends Pick<EvaluateOptions, 'rouge' | 'metrics'> {
  test: string[]
  /** How the test corpora are read, where their own settings do not say. */
  corpus?: ReadingSettings
  /** For each of `test`, its own fields. */
  testSettings?: ReadingSettings[]
  /** The baseline defaults to the first system. */
  statistics?: Omit<StatisticsOptions, 'onWarning'>
  /** The field of the test records' question. Their evidence is then scored too. */
  queryField?: string
  seeds: number[]
  length: LengthLimit
  /** In place of `length`, each document has the length of its reference. A file says `"words": "reference"`. */
  referenceLength?: boolean
  /** Show only the documents that every prediction file has. */
  common: boolean
  /** Measure trees, not summaries: against the discourse parser's, or the gold ones of a treebank's test split. */
  against?: 'parser' | 'gold'
  /** How an RST tree becomes the gold tree over sentences. Default: `hirao`. */
  scheme?: 'hirao' | 'li'
  /** The split of `test` to read. For gold trees the default is `test`. */
  split?: 'validation' | 'test'
  systems: ExperimentSystem[]
}

/** The limit that an experiment's summaries keep to. */
export const limitOf = ({ length, referenceLength }: Experiment): EvaluationLength =>
  referenceLength ? { ...length, words: 'reference' } : length

/** A system's folder within the run's. */
export const folderName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
