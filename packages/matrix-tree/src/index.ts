export type { ArcScores, TreeOptions } from '@sumo/internal/arc-scores'
export type { LabelledArcScores } from '@sumo/internal/labelled-scores'
export type { ScoreBatch } from '@sumo/internal/score-batch'
export { constrain, logProbability } from './annotation'
export { batchMarginals, batchMarginalsVjp, splitBatch, type BatchMarginals } from './batch'
export { entropy, logPartition, marginals, marginalsVjp, type Marginals } from './distribution'
export { crossEntropy, klDivergence } from './divergence'
export { expectation } from './expectation'
export { getEngine, setEngine, type Engine } from './kernel/engine'
export { sample, type SampleOptions } from './sampling/sample'
export type {
  Annotation,
  ArcTable,
  ArcValues,
  Choices,
  Precision,
  PrecisionOptions,
  SampledTree,
  Scores,
} from './types'
