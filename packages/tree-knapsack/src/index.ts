export type { KnapsackSolution, TreeKnapsackProblem } from './problem'
export { type BudgetSolutions, solveEveryBudget, solveTreeKnapsack, type TableOptions } from './solve'
