export type { ArcScores } from '@sumo/internal/arc-scores'
export { decode } from './decode'
export { attachmentScore, type AttachmentLabels, depths, height, isProjective } from './statistics'
export type { Arc, DecodeOptions, Tree } from './types'
