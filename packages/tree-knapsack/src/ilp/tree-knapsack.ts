import { preorder } from '@sumo/internal/preorder'
import { checkProblem, type KnapsackSolution, toSolution, type TreeKnapsackProblem } from '../problem'
import { formatLp } from './lp-format'
import { atMost, budgetRows, constraintRows, type LinearConstraint, type Program, type Row } from './program'
import { type IlpOptions, solveProgram } from './solve-program'

/** A tree knapsack problem whose weights may be fractional or vast. */
export interface TreeKnapsackIlpProblem extends TreeKnapsackProblem {
  /** Further conditions on which nodes are selected. */
  constraints?: readonly LinearConstraint[]
}

/** Solves the tree knapsack problem as an integer linear programme, with the optional package `highs`. */
export async function solveTreeKnapsackIlp(
  problem: TreeKnapsackIlpProblem,
  options: IlpOptions = {},
): Promise<KnapsackSolution> {
  const caller = 'solveTreeKnapsackIlp'
  return toSolution(problem, await solveProgram(caller, stateProgram(caller, problem), options))
}

/** The problem in CPLEX LP format, for any solver; `x7` is 1 when node 7 is selected. Does not need `highs`. */
export function treeKnapsackToLp(problem: TreeKnapsackIlpProblem): string {
  return formatLp(stateProgram('treeKnapsackToLp', problem))
}

/** The ILP of Yoshida et al. (2014), section 2. */
function stateProgram(caller: string, problem: TreeKnapsackIlpProblem): Program {
  checkProblem(caller, problem)
  const { heads, values, weights, capacity, constraints } = problem
  const excluded = new Set<number>()
  const headRows: Row[] = []
  for (const node of preorder(heads).order) {
    const head = heads[node]
    if (values[node] === -Infinity || weights[node] > capacity || excluded.has(head)) excluded.add(node)
    if (head < 0) continue
    headRows.push(
      atMost(
        `head_${node}`,
        [
          [node, 1],
          [head, -1],
        ],
        0,
      ),
    )
  }
  return {
    choices: heads.length,
    objective: Array.from(values, (value, node) => (excluded.has(node) ? 0 : value)),
    rows: [
      ...budgetRows(weights, capacity, (node) => excluded.has(node)),
      ...headRows,
      ...constraintRows(caller, heads.length, constraints),
    ],
  }
}
