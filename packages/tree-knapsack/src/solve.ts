import { describe } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import {
  checkNumbers,
  checkObject,
  checkProblem,
  type KnapsackSolution,
  toSolution,
  type TreeKnapsackProblem,
} from './problem'
import { Table } from './table'

const MEBIBYTE = 2 ** 20
const DEFAULT_MAX_BYTES = 256 * MEBIBYTE
const HIGHEST_MAX_BYTES = 4096 * MEBIBYTE

/** Limits on the dynamic programme. */
export interface TableOptions {
  /** Refuse a problem whose table needs more memory than this. Default: 256 MiB; at most 4 GiB. */
  maxBytes?: number
}

/** The answers at every budget up to a problem's capacity. */
export interface BudgetSolutions {
  /** `bestValues[budget]` for each whole budget from 0 to the capacity. */
  bestValues: Float64Array
  /** The best selection within a budget, read from the finished table. */
  at(budget: number): KnapsackSolution
}

/**
 * Solves the tree knapsack problem (Yoshida et al. 2014, section 2) exactly, in O(n · capacity) time.
 * Of equally valuable selections the lightest wins, then the one with the earlier node in depth-first order.
 */
export function solveTreeKnapsack(
  problem: TreeKnapsackProblem,
  options: TableOptions = {},
): KnapsackSolution {
  checkWholeProblem('solveTreeKnapsack', problem)
  const table = fillTable('solveTreeKnapsack', problem, options, 0)
  return toSolution(problem, table.selectAt(problem.capacity))
}

/** Solves the problem at every budget from 0 to its capacity, in the one pass that `solveTreeKnapsack` takes. */
export function solveEveryBudget(problem: TreeKnapsackProblem, options: TableOptions = {}): BudgetSolutions {
  const caller = 'solveEveryBudget'
  checkWholeProblem(caller, problem)
  const { heads, capacity } = problem
  if (capacity === Infinity) throw new RangeError(`${caller}: capacity must be finite, got Infinity`)
  // `at` must outlive any change that the caller makes to the lists.
  const copy = { heads, values: Array.from(problem.values), weights: Array.from(problem.weights), capacity }
  const budgets = Math.floor(capacity) + 1
  const table = fillTable(caller, copy, options, 8 * budgets)
  return {
    bestValues: new Float64Array(budgets).map((_, budget) => table.valueAt(budget)),
    at(budget) {
      if (typeof budget === 'number' && budget >= 0 && budget <= capacity) {
        return toSolution(copy, table.selectAt(budget))
      }
      throw new RangeError(`${caller}: the budget must be from 0 to ${capacity}, got ${describe(budget)}`)
    },
  }
}

function checkWholeProblem(caller: string, problem: TreeKnapsackProblem): void {
  checkProblem(caller, problem)
  // A problem written for the other solver must not lose its constraints in silence.
  if ('constraints' in problem && Array.isArray(problem.constraints) && problem.constraints.length > 0) {
    throw new RangeError(`${caller}: constraints need solveTreeKnapsackIlp, from @sumo/tree-knapsack/ilp`)
  }
  const wanted = 'a whole number below 2^53 (@sumo/tree-knapsack/ilp takes others)'
  checkNumbers(caller, 'weights', problem.weights, problem.heads.length, wanted, Number.isSafeInteger)
}

function fillTable(
  caller: string,
  problem: TreeKnapsackProblem,
  options: TableOptions,
  resultBytes: number,
): Table {
  checkObject(caller, options, 'an object of options')
  checkOptionNames(caller, options, ['maxBytes'])
  const { maxBytes = DEFAULT_MAX_BYTES } = options
  if (typeof maxBytes !== 'number' || !(maxBytes > 0 && maxBytes <= HIGHEST_MAX_BYTES)) {
    throw new RangeError(`${caller}: maxBytes must be above 0 and at most 2^32, got ${describe(maxBytes)}`)
  }
  const table = new Table(problem)
  const bytes = table.bytes() + resultBytes
  if (bytes > maxBytes) {
    throw new RangeError(
      `${caller}: the table for ${problem.heads.length} nodes and capacity ${problem.capacity} needs ` +
        `${showBytes(bytes)} of memory, past the limit of ${showBytes(maxBytes)}; ` +
        `${bytes > HIGHEST_MAX_BYTES ? '' : 'raise maxBytes or '}use @sumo/tree-knapsack/ilp`,
    )
  }
  table.fill()
  return table
}

function showBytes(bytes: number): string {
  return bytes < MEBIBYTE ? `${bytes} bytes` : `${Math.ceil(bytes / MEBIBYTE)} MiB`
}
