import { solveEveryBudget, solveTreeKnapsack } from '@sumo/tree-knapsack'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  bestValue,
  expectFeasible,
  feasibleSelections,
  type Problem,
  problems,
  sum,
  vectors,
} from './support'

const runs = { seed: 1, numRuns: 500 }
const small: Problem = { heads: [-1, 0, 0], values: [1, 2, 3], weights: [1, 2, 3], capacity: 4 }

describe('solveTreeKnapsack', () => {
  it.each(vectors)('matches HiGHS on $name', (vector) => {
    const solution = solveTreeKnapsack(vector)
    expectFeasible(vector, solution)
    expect(Math.abs(solution.value - vector.bestValue)).toBeLessThan(1e-6)
  })

  it('finds the most valuable selection, then the lightest, then the earliest in depth-first order', () => {
    fc.assert(
      fc.property(problems(), (problem) => {
        const { heads, values, weights } = problem
        const below = (head: number): number[] =>
          heads.flatMap((other, node) => (other === head ? [node, ...below(node)] : []))
        const earliness = heads.map((_, node) => 2 ** -below(-1).indexOf(node))
        const [expected] = feasibleSelections(problem).sort(
          (first, second) =>
            sum(values, second) - sum(values, first) ||
            sum(weights, first) - sum(weights, second) ||
            sum(earliness, second) - sum(earliness, first),
        )
        const solution = solveTreeKnapsack(problem)
        expectFeasible(problem, solution)
        expect(solution.selected).toEqual(expected)
      }),
      runs,
    )
  })

  it('takes a loss to reach the gain below it', () => {
    const problem = { heads: [-1, 0, -1], values: [-2, 9, 6], weights: [0, 1, 1], capacity: 1 }
    expect(solveTreeKnapsack(problem)).toEqual({ selected: [0, 1], value: 7, weight: 1 })
  })

  it('works with no nodes', () => {
    const empty = { heads: [], values: [], weights: [], capacity: 5 }
    expect(solveTreeKnapsack(empty)).toEqual({ selected: [], value: 0, weight: 0 })
  })

  it('takes typed arrays, and fractional or infinite capacities', () => {
    const typed = {
      heads: Int32Array.of(-1, 0, 0),
      values: Float32Array.of(1, 2, 3),
      weights: Uint8Array.of(1, 2, 3),
    }
    expect(solveTreeKnapsack({ ...typed, capacity: 3.9 }).selected).toEqual([0, 1])
    expect(solveTreeKnapsack({ ...typed, capacity: Infinity }).selected).toEqual([0, 1, 2])
  })

  it('needs no vast table for a vast capacity, a common factor or a node that cannot fit', () => {
    expect(solveTreeKnapsack({ ...small, capacity: 1e15 }).value).toBe(6)
    expect(solveTreeKnapsack({ ...small, weights: [1e12, 2e12, 3e12], capacity: 4.5e12 }).value).toBe(4)
    expect(solveTreeKnapsack({ ...small, weights: [1, 2, 2 ** 32 + 1] }).value).toBe(3)
    expect(solveTreeKnapsack({ ...small, weights: [0, 3, 4], capacity: 3 }).selected).toEqual([0, 1])
  })

  it.each([
    ['chain', (node: number) => node - 1],
    ['star', (node: number) => (node === 0 ? -1 : 0)],
  ])('solves a %s of 200,000 nodes', (_, headOf) => {
    const heads = Array.from({ length: 200_000 }, (_, node) => headOf(node))
    const ones = heads.map(() => 1)
    expect(solveTreeKnapsack({ heads, values: ones, weights: ones, capacity: 3 }).selected).toEqual([0, 1, 2])
  })
})

describe('solveEveryBudget', () => {
  it('gives at each budget what solving for that budget gives', () => {
    const weight = fc.constantFrom(0, 2, 4, 6, 7, 30)
    fc.assert(
      fc.property(problems(weight, fc.nat(40)), (problem) => {
        const { bestValues, at } = solveEveryBudget(problem)
        const selections = feasibleSelections(problem)
        expect(bestValues).toHaveLength(problem.capacity + 1)
        bestValues.forEach((value, capacity) => {
          const fitting = selections.filter((selected) => sum(problem.weights, selected) <= capacity)
          expect(value).toBe(bestValue(problem, fitting))
          expect(at(capacity)).toEqual(solveTreeKnapsack({ ...problem, capacity }))
        })
      }),
      { ...runs, numRuns: 150 },
    )
  })

  it('is not changed by later changes to the problem', () => {
    const problem = structuredClone(small)
    const budgets = solveEveryBudget(problem)
    for (const list of [problem.heads, problem.values, problem.weights]) list.fill(0)
    expect(budgets.at(4)).toEqual({ selected: [0, 2], value: 4, weight: 4 })
  })

  it('refuses budgets that it has not solved, and a list of them too long to hold', () => {
    expect(() => solveEveryBudget(small).at(5)).toThrow('the budget must be from 0 to 4, got 5')
    expect(() => solveEveryBudget({ ...small, capacity: Infinity })).toThrow('capacity must be finite')
    expect(() => solveEveryBudget({ ...small, capacity: 1e9 })).toThrow('past the limit of 256 MiB')
  })
})

describe.each([solveTreeKnapsack, solveEveryBudget].map((solve) => [solve.name, solve] as const))(
  'bad input to %s',
  (name, solve) => {
    it.each<[object, string]>([
      [{ heads: [-1, 2, 1] }, 'heads has a cycle through node 1'],
      [{ heads: [0, 0, 0] }, 'heads has a cycle through node 0'],
      [{ heads: [-1, 0, 3] }, 'heads[2] must be a whole number from -1 to 2, got 3'],
      [{ values: [1, NaN, 3] }, 'values[1] must be a finite number or -Infinity, got NaN'],
      [{ values: [1, Infinity, 3] }, 'values[1] must be a finite number or -Infinity, got Infinity'],
      [{ values: [1, '2', 3] }, 'values[1] must be a finite number or -Infinity, got "2"'],
      [{ values: [1e308, 1e308, 0] }, 'the values add up to more than'],
      [{ values: [1, 2] }, 'values must be a list of 3, got a list of 2'],
      [{ weights: undefined }, 'weights must be a list of 3, got undefined'],
      [{ weights: [1, -2, 3] }, 'weights[1] must be finite and not negative, got -2'],
      [{ weights: [1, 2, 0.5] }, 'weights[2] must be a whole number below 2^53 (@sumo/tree-knapsack/ilp'],
      [{ capacity: -1 }, 'capacity must be a number, zero or more, got -1'],
      [{ capacity: NaN }, 'capacity must be a number, zero or more, got NaN'],
      [{ constraints: [{ terms: [[0, 1]], max: 0 }] }, 'constraints need solveTreeKnapsackIlp'],
      [
        { weights: [1e12, 1e12 + 1, 7], capacity: 2e12 },
        'the table for 3 nodes and capacity 2000000000000 needs',
      ],
    ])('%j is refused', (change, message) => {
      expect(() => solve({ ...small, ...change })).toThrow(`${name}: ${message}`)
    })

    it('is told to raise maxBytes only if that can help', () => {
      const within = (capacity: number) => () =>
        solve({ heads: [-1, 0], values: [1, 1], weights: [1, capacity - 1], capacity })
      expect(within(5e7)).toThrow('MiB; raise maxBytes or use @sumo/tree-knapsack/ilp')
      expect(within(1e12)).toThrow('MiB; use @sumo/tree-knapsack/ilp')
    })

    it('is refused past maxBytes', () => {
      expect(() => solve(small, { maxBytes: 50 })).toThrow(
        /needs \d+ bytes of memory, past the limit of 50 bytes/,
      )
      expect(() => solve(small, { maxBytes: NaN })).toThrow('maxBytes must be above 0')
    })
  },
)
