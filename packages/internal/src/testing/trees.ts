import { readFileSync } from 'node:fs'

/** Scores as nested arrays. */
export interface Graph {
  arcs: number[][]
  roots: number[]
}

/** A graph with exact answers. `extreme-scores` has no `entropy`; `topScores` stops at five nodes. */
export interface TreeVector extends Graph {
  name: string
  singleRoot: boolean
  logPartition: number
  entropy?: number
  rootMarginals: number[]
  arcMarginals: number[][]
  bestScore: number
  topScores?: number[]
}

/** Reads one of the vector files, in which `null` stands for `-Infinity`. */
export function loadTreeVectors(name: 'spanning-trees' | 'extreme-scores'): TreeVector[] {
  const restore = (row: (number | null)[]): number[] => row.map((score) => score ?? -Infinity)
  return readFileSync(new URL(`../../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((vector) => ({ ...vector, arcs: vector.arcs.map(restore), roots: restore(vector.roots) }))
}

/** The score of one arc; head -1 is the root. */
export function arcScore({ arcs, roots }: Graph, head: number, dependent: number): number {
  return head < 0 ? roots[dependent] : arcs[head][dependent]
}

/** Every tree that uses no forbidden arc, by brute force: (n + 1)^(n - 1) at most, so keep n below 8. */
export function enumerateTrees(graph: Graph, singleRoot = false): { heads: number[]; score: number }[] {
  const size = graph.roots.length
  const trees: { heads: number[]; score: number }[] = []
  const heads: number[] = []
  const closesCycle = (head: number, dependent: number): boolean => {
    while (head >= 0 && head < dependent) head = heads[head]
    return head === dependent
  }
  const extend = (score: number): void => {
    const dependent = heads.length
    if (dependent === size) return void trees.push({ heads: [...heads], score })
    for (let head = singleRoot && heads.includes(-1) ? 0 : -1; head < size; head++) {
      if (closesCycle(head, dependent) || arcScore(graph, head, dependent) === -Infinity) continue
      heads.push(head)
      extend(score + arcScore(graph, head, dependent))
      heads.pop()
    }
  }
  extend(0)
  return trees
}

/** A graph whose every score comes from `score(head, dependent)`; head -1 is the root. */
export function buildGraph(size: number, score: (head: number, dependent: number) => number): Graph {
  const row = (head: number): number[] =>
    Array.from({ length: size }, (_, dependent) => score(head, dependent))
  return { roots: row(-1), arcs: Array.from({ length: size }, (_, head) => row(head)) }
}

/** By the definition: drawn above the line with the root on the far left, no two arcs cross. */
export function hasNoCrossing(heads: number[]): boolean {
  const spans = heads.map((head, node) => [Math.min(head, node), Math.max(head, node)])
  return !spans.some(([start, end]) => spans.some(([from, to]) => start < from && from < end && end < to))
}
