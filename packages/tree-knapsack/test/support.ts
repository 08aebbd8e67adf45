import { loadKnapsackVectors } from '@sumo/internal/testing/knapsacks'
import fc from 'fast-check'
import { expect } from 'vitest'

export interface Problem {
  heads: number[]
  values: number[]
  weights: number[]
  capacity: number
}

export const vectors = loadKnapsackVectors()

export const sum = (list: number[], indices: number[]) =>
  indices.reduce((total, index) => total + list[index], 0)

export const subsets = (count: number) =>
  Array.from({ length: 2 ** count }, (_, bits) =>
    [...Array(count).keys()].filter((index) => (bits >> index) & 1),
  )

const isRooted = (heads: number[], selected: number[]) =>
  selected.every((node) => heads[node] < 0 || selected.includes(heads[node]))

export const feasibleSelections = ({ heads, weights, capacity }: Problem) =>
  subsets(heads.length).filter((selected) => isRooted(heads, selected) && sum(weights, selected) <= capacity)

export const bestValue = (problem: Problem, selections = feasibleSelections(problem)) =>
  Math.max(...selections.map((selected) => sum(problem.values, selected)))

export function expectFeasible(
  problem: Problem,
  solution: { selected: number[]; value: number; weight: number },
) {
  const { selected } = solution
  expect(selected).toEqual([...new Set(selected)].sort((first, second) => first - second))
  expect(isRooted(problem.heads, selected)).toBe(true)
  expect(solution).toEqual({
    selected,
    value: sum(problem.values, selected),
    weight: sum(problem.weights, selected),
  })
  expect(solution.weight).toBeLessThanOrEqual(problem.capacity)
}

/** Forests of up to nine nodes, numbered in any order, with ties, zero weights, losses and forbidden nodes. */
export const problems = (weight = fc.nat(6), capacity = fc.nat(25)): fc.Arbitrary<Problem> =>
  fc.nat(9).chain((count) => {
    const list = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: count, maxLength: count })
    const value = fc.oneof(
      { arbitrary: fc.integer({ min: -4, max: 8 }), weight: 20 },
      fc.constantFrom(-Infinity, -1e30),
    )
    return fc
      .record({
        order: fc.shuffledSubarray([...Array(count).keys()], { minLength: count }),
        picks: list(fc.nat()),
        values: list(value),
        weights: list(weight),
        capacity,
      })
      .map(({ order, picks, ...rest }) => {
        const heads = Array<number>(count)
        order.forEach((node, rank) => (heads[node] = order[(picks[rank] % (rank + 1)) - 1] ?? -1))
        return { heads, ...rest }
      })
  })
