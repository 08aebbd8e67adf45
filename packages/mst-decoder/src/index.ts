export type { ArcScores } from '@sumo/internal/arc-scores'
export type { LabelledArcScores } from '@sumo/internal/labelled-scores'
export type { ScoreBatch } from '@sumo/internal/score-batch'
export { decode } from './decode'
export { decodeBatch } from './decode-batch'
export { decodeLabelled, type LabelledTree } from './decode-labelled'
export { decodeMinimumRisk } from './decode-minimum-risk'
export { decodeTopK } from './decode-top-k'
export {
  type FlatArcScores,
  fromConllHeads,
  fromRootedMatrix,
  type RootedMatrixOptions,
  toConllHeads,
  toRootedMatrix,
  transposeScores,
} from './layouts'
export { attachmentScore, type AttachmentLabels, depths, height, isProjective } from './statistics'
export type { Arc, DecodeOptions, Tree } from './types'
