import { createRandom } from '@sumo/internal/random'
import { buildGraph } from '@sumo/internal/testing/trees'
import {
  decodeBatch,
  decodeLabelled,
  decodeTopK,
  fromRootedMatrix,
  toRootedMatrix,
  transposeScores,
} from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { modes, PALETTES, rankTrees, rounded, runs } from './support'

const NO = -Infinity

const labelledGraphs = fc
  .tuple(
    fc.constantFrom([1, 3], [2, 3], [3, 1], [3, 2], [3, 3], [4, 2]),
    fc.constantFrom(...PALETTES),
    fc.noBias(fc.nat()),
  )
  .map(([[size, labelCount], palette, seed]) => {
    const random = createRandom(seed)
    const row = () =>
      Array.from({ length: size }, () =>
        Array.from({ length: labelCount }, () => palette[Math.floor(random() * palette.length)]),
      )
    return { arcs: Array.from({ length: size }, row), roots: row() }
  })

/** Each labelling makes an unlabelled graph, whose trees brute force ranks. */
function rankLabelledTrees({ arcs, roots }, options) {
  const [size, labelCount] = [roots.length, roots[0].length]
  return Array.from({ length: labelCount ** size }, (_, code) => {
    const labels = roots.map((_, node) => Math.floor(code / labelCount ** node) % labelCount)
    const graph = buildGraph(size, (head, node) => (arcs[head] ?? roots)[node][labels[node]])
    return rankTrees(graph, options).map(({ heads, exact }) => ({ key: `${heads} ${labels}`, exact }))
  })
    .flat()
    .sort((first, second) => Number(second.exact - first.exact))
}

describe('with labels', () => {
  it('decodeTopK lists each labelled tree once, in the order of exact arithmetic', () => {
    fc.assert(
      fc.property(labelledGraphs, modes, fc.constantFrom(1, 7, 60, Infinity), (scores, mode, k) => {
        const ranked = rankLabelledTrees(scores, mode)
        if (ranked.length === 0)
          return void expect(() => decodeTopK(scores, k, mode)).toThrow('no tree exists')
        const trees = decodeTopK(scores, k, mode)
        const keys = trees.map(({ heads, labels }) => `${heads} ${labels}`)
        const exactOf = new Map(ranked.map(({ key, exact }) => [key, exact]))
        const expected = ranked.slice(0, k).map(({ exact }) => exact)
        expect(keys.map((key) => exactOf.get(key))).toEqual(expected)
        expect(trees.map(({ score }) => score)).toEqual(expected.map(rounded))
        expect(new Set(keys).size).toBe(keys.length)
        expect(trees[0]).toEqual(decodeLabelled(scores, mode))
      }),
      { ...runs, numRuns: 150 },
    )
  })

  it('decodeBatch decodes each graph, and reads no padding', () => {
    fc.assert(
      fc.property(labelledGraphs, modes, (scores, mode) => {
        fc.pre(rankLabelledTrees(scores, mode).length > 0)
        const labelCount = scores.roots[0].length
        const pad = (row: number[][] = []) =>
          [0, 1, 2, 3, 4].flatMap((node) => row[node] ?? Array(labelCount).fill(NaN))
        const arcs = [0, 1, 2, 3, 4].flatMap((head) => pad(scores.arcs[head]))
        const batch = {
          arcs: [...arcs.map(() => NaN), ...arcs],
          roots: [...pad(), ...pad(scores.roots)],
          lengths: BigInt64Array.of(0n, BigInt(scores.roots.length)),
          labelCount,
        }
        const empty = { heads: new Int32Array(), labels: new Int32Array(), score: 0 }
        expect(decodeBatch(batch, mode)).toEqual([empty, decodeLabelled(scores, mode)])
      }),
      { ...runs, numRuns: 50 },
    )
  })

  // prettier-ignore
  const scores = { arcs: [[[0, 0], [1, 2]], [[3, 4], [0, 0]]], roots: [[5, 6], [7, 8]] }
  // prettier-ignore
  const matrix = [[[NO, NO], [5, 6], [7, 8]], [[NO, NO], [NO, NO], [1, 2]], [[NO, NO], [3, 4], [NO, NO]]]
  const flat = {
    arcs: Float64Array.of(NO, NO, 1, 2, 3, 4, NO, NO),
    roots: Float64Array.of(5, 6, 7, 8),
    labelCount: 2,
  }

  it('the layout converters keep labels as the last dimension', () => {
    expect(toRootedMatrix(scores)).toEqual(matrix)
    expect(fromRootedMatrix(matrix)).toEqual(flat)
    const transposed = toRootedMatrix(flat, { transposed: true })
    expect(transposed[1][0]).toEqual([5, 6])
    expect(fromRootedMatrix(transposed.flat(2), { transposed: true, labelCount: 2 })).toEqual(flat)
    expect([...fromRootedMatrix(matrix, { length: 1n }).roots]).toEqual([5, 6])
    expect(transposeScores(scores)).toEqual({ ...flat, arcs: Float64Array.of(NO, NO, 3, 4, 1, 2, NO, NO) })
  })

  it('errors name the label', () => {
    expect(() => fromRootedMatrix(matrix.with(1, [[], [], [1, NaN]]))).toThrow('matrix[1][2][1] must be')
    expect(() => fromRootedMatrix(matrix.with(1, [[], [], [1]]))).toThrow('matrix[1][2] must be a list of 2')
    expect(() => decodeBatch({ ...flat, roots: [5, 6, NaN, 8], lengths: [2] })).toThrow(
      'roots[0][1][0] must be',
    )
  })
})
