import { readFileSync } from 'node:fs'

/** A tree knapsack problem with the value that HiGHS proved best. */
export interface KnapsackVector {
  name: string
  heads: number[]
  values: number[]
  weights: number[]
  capacity: number
  bestValue: number
}

export function loadKnapsackVectors(): KnapsackVector[] {
  const text = readFileSync(new URL('../../fixtures/tree-knapsack.jsonl', import.meta.url), 'utf8')
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}
