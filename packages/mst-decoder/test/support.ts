import { createRandom } from '@sumo/internal/random'
import { arcScore, buildGraph, enumerateTrees, type Graph, hasNoCrossing } from '@sumo/internal/testing/trees'
import type { DecodeOptions, Tree } from '@sumo/mst-decoder'
import fc from 'fast-check'
import { expect } from 'vitest'

export const runs = { seed: 3, numRuns: 400 }

const NO = -Infinity

/** Each graph draws from one palette, so that ties, gaps and masks come thick enough to matter. */
export const PALETTES = [
  [0, 1],
  [-2, -1, 0, 1, 2, 3, NO],
  [0, 1, 2, NO, NO, NO],
  [0.1, 0.2, 0.3, 0.4, -0.7, 0.6],
  [-1e18, -1e18, -1e18, 0, 1, 2.5],
  [-1e30, -1e30, -1e9, -1e9, 1e-9, 3e-9, 0.3],
  [-Number.MAX_VALUE, -Number.MAX_VALUE, -Number.MAX_VALUE, 1, 2, 1e308],
  [1e300, -1e100, 1, 3, 1e-20, 3e-20, -1e-40],
  Array.from({ length: 997 }, (_, index) => 800 * Math.sin(index)),
]

export const graphs = (maxSize = 5, palettes = PALETTES) =>
  fc
    .tuple(
      fc.nat(maxSize),
      fc.constantFrom(...palettes),
      fc.constantFrom(0, 0, -5, 5, -1e30),
      fc.noBias(fc.nat()),
    )
    .map(([shrinkage, palette, rootShift, seed]) => {
      const random = createRandom(seed)
      const draw = (head: number) =>
        palette[Math.floor(random() * palette.length)] + (head < 0 ? rootShift : 0)
      return buildGraph(maxSize - shrinkage, draw)
    })

const SCALE = 2 ** 200
const toFixedPoint = (score: number) =>
  Number.isInteger(score) ? BigInt(score) << 200n : BigInt(score * SCALE)

/** A tree's score times 2^200, with no rounding. */
export const exactScore = (graph: Graph, heads: ArrayLike<number>) =>
  Array.from(heads).reduce((total, head, node) => total + toFixedPoint(arcScore(graph, head, node)), 0n)

export const rounded = (exact: bigint) =>
  Number.isFinite(Number(exact)) ? Number(exact) / SCALE : Number(exact >> 200n)

/** Every tree that the options allow, best first by exact score. */
export function rankTrees(
  graph: Graph,
  { singleRoot, projective, required = [], forbidden = [] }: DecodeOptions,
) {
  return enumerateTrees(graph, singleRoot)
    .filter(({ heads }) => !projective || hasNoCrossing(heads))
    .filter(({ heads }) => required.every(([head, node]) => heads[node] === head))
    .filter(({ heads }) => forbidden.every(([head, node]) => heads[node] !== head))
    .map(({ heads }) => ({ heads, exact: exactScore(graph, heads) }))
    .sort((first, second) => Number(second.exact - first.exact))
}

export function expectBest(graph: Graph, options: DecodeOptions, run: () => Tree) {
  const ranked = rankTrees(graph, options)
  if (ranked.length === 0) return void expect(run).toThrow('no tree exists')
  const { heads, score } = run()
  const best = ranked.filter(({ exact }) => exact === ranked[0].exact)
  expect(best.map((tree) => tree.heads.join())).toContain(heads.join())
  expect(score).toBe(rounded(ranked[0].exact))
}

export const modes = fc.record({ singleRoot: fc.boolean(), projective: fc.boolean() })

const constraintsFor = (size: number) => {
  const arc = fc.tuple(fc.integer({ min: -1, max: size - 1 }), fc.nat(Math.max(size - 1, 0)))
  const arcs = (most: number) => fc.array(arc, { maxLength: size === 0 ? 0 : most })
  return fc.record({ required: arcs(2), forbidden: arcs(4) })
}

export const constrainedGraphs = graphs().chain((graph) =>
  fc.tuple(fc.constant(graph), constraintsFor(graph.roots.length)),
)

export const plain = ({ heads, score }: Tree) => ({ heads: [...heads], score })
