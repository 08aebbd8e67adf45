export { exponentiate, POWERS } from './exponential'
export { arrange, marginals, pivots, scores, shifts, tangents, weights } from './layout'
export { differentiate, eliminate, reverse } from './passes'
export { findShifts, scoresAreValid } from './tables'
