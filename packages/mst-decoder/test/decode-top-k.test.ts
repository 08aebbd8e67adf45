import { createRandom } from '@sumo/internal/random'
import { buildGraph, type Graph, loadTreeVectors } from '@sumo/internal/testing/trees'
import { decode, type DecodeOptions, decodeTopK } from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { constrainedGraphs, exactScore, graphs, modes, rankTrees, rounded, runs } from './support'

function expectRanking(graph: Graph, k: number, options: DecodeOptions) {
  const ranked = rankTrees(graph, options)
  if (ranked.length === 0) return void expect(() => decodeTopK(graph, k, options)).toThrow('no tree exists')
  const trees = decodeTopK(graph, k, options)
  const exactOf = new Map(ranked.map(({ heads, exact }) => [heads.join(), exact]))
  const expected = ranked.slice(0, k).map(({ exact }) => exact)
  expect(trees.map(({ heads }) => exactOf.get(heads.join()))).toEqual(expected)
  expect(trees.map(({ score }) => score)).toEqual(expected.map(rounded))
  expect(new Set(trees.map(({ heads }) => heads.join())).size).toBe(trees.length)
}

describe('decodeTopK', () => {
  it.each(loadTreeVectors('spanning-trees').filter(({ topScores }) => topScores))(
    'lists the top ten of $name (singleRoot: $singleRoot)',
    ({ topScores, singleRoot, ...graph }) => {
      const trees = decodeTopK(graph, 10, { singleRoot })
      expect(trees).toHaveLength(topScores!.length)
      topScores!.forEach((score, rank) => {
        expect(Math.abs(trees[rank].score - score)).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(score)))
      })
    },
  )

  it('lists every tree once, in the order of exact arithmetic', () => {
    fc.assert(
      fc.property(graphs(), modes, (graph, mode) => expectRanking(graph, Infinity, mode)),
      { ...runs, numRuns: runs.numRuns / 2 },
    )
  })

  it('matches brute force with required and forbidden arcs', () => {
    fc.assert(
      fc.property(constrainedGraphs, fc.nat(20), modes, ([graph, constraints], k, mode) =>
        expectRanking(graph, k, { ...constraints, ...mode }),
      ),
      runs,
    )
  })

  it('starts with the tree of decode, and only grows with k, even among ties', () => {
    fc.assert(
      fc.property(graphs(12, [[0, 1]]), modes, (graph, mode) => {
        const trees = decodeTopK(graph, 20, mode)
        expect(trees[0]).toEqual(decode(graph, mode))
        expect(trees.slice(0, 7)).toEqual(decodeTopK(graph, 7, mode))
      }),
      { ...runs, numRuns: 50 },
    )
  })

  it.each([{}, { singleRoot: true }, { projective: true }])(
    'finds the runner-up among many nodes that leaving out each arc finds: %o',
    (mode: DecodeOptions) => {
      const graph = buildGraph(mode.projective ? 30 : 80, createRandom(4))
      const [best, second] = decodeTopK(graph, 2, mode)
      const rivals = [...best.heads].map((head, node) =>
        decode(graph, { ...mode, forbidden: [[head, node]] }),
      )
      expect(exactScore(graph, second.heads)).toBe(
        exactScore(graph, rivals.sort((one, other) => other.score - one.score)[0].heads),
      )
    },
  )

  it('refuses a k that is no count, or that would never finish', () => {
    const graph = buildGraph(20, () => 0)
    expect(() => decodeTopK(graph, -1)).toThrow('decodeTopK: k must be a whole number, zero or more, got -1')
    expect(() => decodeTopK(graph, 1.5)).toThrow('got 1.5')
    expect(() => decodeTopK(graph, Infinity)).toThrow('past the limit of 1000000 trees')
    expect(() => decodeTopK(graph, 2, { projectiv: true } as DecodeOptions)).toThrow(
      'did you mean projective?',
    )
  })
})
