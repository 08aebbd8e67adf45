import { checkOptionNames } from '@sumo/internal/options'
import { solveTreeKnapsack } from '@sumo/tree-knapsack'
import { usableUnits } from './budget'
import type { Budget, Candidate, SelectOptions } from './types'

/** The most steps of the capacity in which costs that are not whole numbers are measured. */
const FRACTION_STEPS = 2 ** 14
/** The most units times steps, which bounds the solver's time and memory. */
const MOST_CELLS = 2 ** 29

/** Unequal costs as whole numbers: exactly where the table allows, and otherwise rounded up, to stay within the limit. */
function inSteps({ costs, capacity }: Budget, usable: number[]): Budget {
  const whole = usable.every((index) => Number.isInteger(costs[index]))
  const steps = Math.min(MOST_CELLS / costs.length, whole ? capacity : FRACTION_STEPS)
  const scale = 2 ** Math.floor(Math.log2(steps / capacity))
  const room = Math.floor(capacity * scale)
  return { costs: costs.map((cost) => Math.min(Math.ceil(cost * scale), room)), capacity: room }
}

/** Each unit's nearest eligible ancestor, or -1. */
function eligibleHeads(heads: number[], eligible: boolean[] | undefined): number[] {
  const lifted = [...heads]
  heads.forEach((head, index) => {
    if (!Number.isInteger(head) || head < -1 || head >= heads.length) {
      throw new RangeError(
        `selectTree: unit ${index} has the head ${head}, not -1 or one of ${heads.length} units`,
      )
    }
  })
  if (!eligible) return lifted
  for (let index = 0; index < heads.length; index++) {
    const path = [index]
    let head = lifted[index]
    for (; head >= 0 && !eligible[head]; head = lifted[head]) {
      if (path.push(head) > heads.length) throw new RangeError(`selectTree: unit ${head} is its own ancestor`)
    }
    for (const unit of path) lifted[unit] = head
  }
  return lifted
}

function solve(
  caller: string,
  candidates: Candidate[],
  heads: number[],
  budget: Budget,
  eligible?: boolean[],
): number[] {
  const usable = usableUnits(caller, candidates, budget, eligible)
  if (usable.length === 0) return []
  const { costs } = budget
  const parents = eligibleHeads(heads, eligible)

  // With equal costs the limit is a count. Raising every score above zero then fills it, and keeps the ranking.
  const equal = usable.every((index) => costs[index] === costs[usable[0]])
  const lowest = usable.reduce((least, index) => Math.min(least, candidates[index].score), Infinity)
  const highest = usable.reduce((most, index) => Math.max(most, candidates[index].score), -Infinity)
  const shift = equal ? (highest - lowest || 1) - lowest : 0

  const { costs: weights, capacity } = equal
    ? {
        costs: costs.map(() => 1),
        capacity: costs[usable[0]] > 0 ? Math.floor(budget.capacity / costs[usable[0]]) : usable.length,
      }
    : inSteps(budget, usable)
  const values = candidates.map(() => -Infinity)
  for (const index of usable) values[index] = candidates[index].score + shift
  const { selected } = solveTreeKnapsack({ heads: parents, values, weights, capacity })
  if (selected.length > 0) return selected
  // Nothing has a positive value, but a summary is never empty where something fits.
  const roots = usable.filter((index) => parents[index] === -1)
  return roots.sort((a, b) => candidates[b].score - candidates[a].score).slice(0, 1)
}

/** The units with the greatest total score that fit the budget. */
export function selectKnapsack(
  candidates: Candidate[],
  budget: Budget,
  options: SelectOptions = {},
): number[] {
  checkOptionNames('selectKnapsack', options, ['eligible'])
  const { eligible } = options
  return solve('selectKnapsack', candidates, new Array<number>(candidates.length).fill(-1), budget, eligible)
}

/**
 * The units with the greatest total score that fit the budget and hold no unit without its head (Yoshida et al. 2014).
 * A unit whose head is not eligible depends on its nearest eligible ancestor instead.
 */
export function selectTree(
  candidates: (Candidate & { head: number })[],
  budget: Budget,
  options: SelectOptions = {},
): number[] {
  checkOptionNames('selectTree', options, ['eligible'])
  const { eligible } = options
  const heads = candidates.map(({ head }) => head)
  return solve('selectTree', candidates, heads, budget, eligible)
}
