export type { ArcScores, TreeOptions } from '@sumo/internal/arc-scores'
export { entropy, logPartition, marginals, marginalsVjp, type ArcTable } from './distribution'
export { getEngine, setEngine, type Engine } from './fast/engine'
