export {
  type MaxCoverageProblem,
  type MaxCoverageSolution,
  maxCoverageToLp,
  solveMaxCoverage,
} from './max-coverage'
export type { LinearConstraint } from './program'
export type { HighsSolver, IlpOptions } from './solve-program'
export { solveTreeKnapsackIlp, type TreeKnapsackIlpProblem, treeKnapsackToLp } from './tree-knapsack'
