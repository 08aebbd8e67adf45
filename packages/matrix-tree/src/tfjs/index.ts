export type { TreeLayerOptions } from './tensors'
export { treeCrfLoss, type GoldTrees } from './tree-crf-loss'
export { treeMarginals } from './tree-marginals'
