import type { Backend } from './backend'
import type { CorpusCounts } from './scan-corpus'
import type { Validation } from './validate'

/** The run is about to make its first update, or its first after `step` when it resumes. */
export interface StartEvent extends CorpusCounts {
  type: 'start'
  step: number
  backend: Backend
  parameters: number
}

/** Follows each update. */
export interface StepEvent {
  type: 'step'
  step: number
  /** Counted from 1. */
  epoch: number
  /** The share of the run that is done, unless it stops early. */
  progress: number
  /** The mean over the update's documents. */
  loss: number
  learningRate: number
  /** Before clipping. */
  gradientNorm: number
}

/** Follows each validation. */
export interface ValidationEvent extends Validation {
  type: 'validation'
  step: number
  /** Whether no earlier validation scored as high: in the sum of the three ROUGE scores, or for questions in evidence. */
  isBest: boolean
}

/** What `onEvent` hears. */
export type TrainingEvent = StartEvent | StepEvent | ValidationEvent
