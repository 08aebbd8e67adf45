export { arrange, pivots, POWERS, shifts, table, tangents, weights } from './layout'
export { differentiate, eliminate, reverse } from './passes'
export { exponentiate, findShifts } from './tables'
