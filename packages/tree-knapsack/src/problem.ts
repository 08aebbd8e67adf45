import { checkHeads } from '@sumo/internal/arc-scores'
import { checkListLength, describe } from '@sumo/internal/checks'

/** Choose nodes of a forest, each only with its head, for the most value within a capacity. */
export interface TreeKnapsackProblem {
  /** `heads[d]` is the parent of `d`, or -1 for a root. Roots throughout make a plain knapsack. */
  heads: ArrayLike<number>
  /** Any finite numbers. `-Infinity` forbids a node, and so its descendants. */
  values: ArrayLike<number>
  /** Zero or more. Whole numbers, except in `/ilp`. */
  weights: ArrayLike<number>
  /** The most that the selected weights may add up to: zero or more, or `Infinity`. */
  capacity: number
}

/** A best selection, which may be empty. */
export interface KnapsackSolution {
  /** In rising order. */
  selected: number[]
  value: number
  weight: number
}

/** Checks all that both solvers ask of a problem. */
export function checkProblem(caller: string, problem: TreeKnapsackProblem): void {
  checkObject(caller, problem, '{ heads, values, weights, capacity }')
  const { heads, values, weights, capacity } = problem
  checkHeads(caller, heads)
  checkValues(caller, values, heads.length)
  checkWeights(caller, weights, heads.length, capacity)
}

export function checkObject(caller: string, problem: unknown, shape: string): void {
  if (typeof problem === 'object' && problem !== null) return
  throw new TypeError(`${caller}: expected ${shape}, got ${describe(problem)}`)
}

export function checkWeights(
  caller: string,
  weights: ArrayLike<number>,
  count: number,
  capacity: number,
): void {
  checkAmounts(caller, 'weights', weights, count)
  if (typeof capacity === 'number' && capacity >= 0) return
  throw new RangeError(`${caller}: capacity must be a number, zero or more, got ${describe(capacity)}`)
}

export function checkAmounts(caller: string, name: string, list: ArrayLike<number>, count: number): void {
  checkNumbers(
    caller,
    name,
    list,
    count,
    'finite and not negative',
    (value) => value >= 0 && value < Infinity,
  )
}

export function checkNumbers(
  caller: string,
  name: string,
  list: ArrayLike<number>,
  count: number,
  wanted: string,
  accepts: (value: number) => boolean,
): void {
  checkListLength(caller, name, list, count)
  for (let index = 0; index < count; index++) {
    if (typeof list[index] === 'number' && accepts(list[index])) continue
    throw new RangeError(`${caller}: ${name}[${index}] must be ${wanted}, got ${describe(list[index])}`)
  }
}

export function sumOver(list: ArrayLike<number>, indices: readonly number[]): number {
  return indices.reduce((total, index) => total + list[index], 0)
}

export function toSolution({ values, weights }: TreeKnapsackProblem, selected: number[]): KnapsackSolution {
  return { selected, value: sumOver(values, selected), weight: sumOver(weights, selected) }
}

function checkValues(caller: string, values: ArrayLike<number>, count: number): void {
  checkNumbers(caller, 'values', values, count, 'a finite number or -Infinity', (value) => value < Infinity)
  let gain = 0
  for (let node = 0; node < count; node++) gain += Math.max(values[node], 0)
  if (gain === Infinity) throw new RangeError(`${caller}: the values add up to more than ${Number.MAX_VALUE}`)
}
