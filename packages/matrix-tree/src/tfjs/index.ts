export type { TreeLayerOptions } from './tensors'
export { treeCrfLoss } from './tree-crf-loss'
export { treeMarginals } from './tree-marginals'
