export type { ArcScores, TreeOptions } from '@sumo/internal/arc-scores'
export type { LabelledArcScores } from '@sumo/internal/labelled-scores'
export type { ScoreBatch } from '@sumo/internal/score-batch'
export {
  type AttachmentLabels,
  type AttachmentOptions,
  attachmentScore,
  type CorpusAttachment,
  corpusAttachment,
  type Parse,
} from './attachment'
export { decode } from './decode'
export { decodeBatch } from './decode-batch'
export { decodeLabelled } from './decode-labelled'
export { decodeMinimumRisk } from './decode-minimum-risk'
export { decodeTopK } from './decode-top-k'
export {
  type FlatArcScores,
  type FlatLabelledScores,
  fromConllHeads,
  type FromRootedOptions,
  fromRootedMatrix,
  type RootedMatrixOptions,
  toConllHeads,
  toRootedMatrix,
  transposeScores,
} from './layouts'
export { depths, height, isProjective } from './statistics'
export type { Arc, DecodeOptions, LabelledTree, ScoresWithLabels, Tree } from './types'
