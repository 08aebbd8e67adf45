export { arrange, marginals, pivots, POWERS, scores, shifts, tangents, weights } from './layout'
export { differentiate, eliminate, reverse } from './passes'
export { exponentiate, findShifts, scoresAreValid } from './tables'
