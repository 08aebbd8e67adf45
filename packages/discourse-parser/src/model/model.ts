import type { Classifier, Weights } from '../learning/weights'
import type { DependencyParser } from '../parsers/dependency-parser'
import type { RstParser } from '../parsers/rst-parser'
import type { SyntaxParser } from '../parsers/syntax-parser'

/** Everything needed to parse raw text. Its parts can be swapped: `{ ...model, parsers: [parser] }`. */
export interface DiscourseModel {
  tags: Classifier
  syntax: SyntaxParser
  segmenter: Weights
  /** At most one for each scheme. The first is the default. */
  parsers: DependencyParser[]
  rstParser: RstParser
  /** What it was trained on, and how. */
  training: TrainingRecord
}

/** How a model came about. */
export interface TrainingRecord {
  documents: number
  edus: number
  genres: string[]
  /** Whether any training text is licensed for non-commercial use only. */
  nonCommercial: boolean
  loss: string
  epochs: number
  seed: number
}
