import {
  decode,
  fromConllHeads,
  fromRootedMatrix,
  toConllHeads,
  toRootedMatrix,
  transposeScores,
} from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { graphs, runs } from './support'

const NO = -Infinity
const scores = { arcs: Float64Array.of(NO, 1, 2, NO), roots: Float64Array.of(3, 4) }

describe('layouts', () => {
  it('reads a matrix whose node 0 is the root, either way round, and ignores what is no arc', () => {
    expect(
      fromRootedMatrix([
        [NaN, 3, 4],
        [NaN, NaN, 1],
        [NaN, 2, NaN],
      ]),
    ).toEqual(scores)
    expect(fromRootedMatrix(Float32Array.of(9, 9, 9, 3, 9, 2, 4, 1, 9), { transposed: true })).toEqual(scores)
  })

  it('leaves out padding', () => {
    const padded = [0, 3, 4, NaN, 0, 0, 1, NaN, 0, 2, 0, NaN, NaN, NaN, NaN, NaN]
    expect(fromRootedMatrix(padded, { length: 2 })).toEqual(scores)
  })

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(graphs(), fc.boolean(), (graph, transposed) => {
        const arcs = graph.arcs.flatMap((row, head) => row.with(head, NO))
        const flat = { arcs: Float64Array.from(arcs), roots: Float64Array.from(graph.roots) }
        expect(fromRootedMatrix(toRootedMatrix(graph, { transposed }), { transposed })).toEqual(flat)
        expect(transposeScores(transposeScores(graph))).toEqual(flat)
      }),
      { ...runs, numRuns: 50 },
    )
    expect(toRootedMatrix(scores).flat()).toEqual([NO, 3, 4, NO, NO, 1, NO, 2, NO])
    expect([...transposeScores(scores).arcs]).toEqual([NO, 2, 1, NO])
  })

  it('numbers heads as CoNLL does', () => {
    expect([...toConllHeads(decode({ ...scores, roots: [0, 4] }).heads)]).toEqual([2, 0])
    expect([...fromConllHeads([2, 0, 2])]).toEqual([1, -1, 1])
  })

  it.each<[string, () => unknown]>([
    ['expected a square matrix that includes the root, got a list of 3', () => fromRootedMatrix([1, 2, 3])],
    ['expected a square matrix that includes the root, got a list of 0', () => fromRootedMatrix([])],
    ['matrix[1] must be a row of 2 values', () => fromRootedMatrix([[0, 1], [0]])],
    ['matrix[1][0] must be a finite number', () => fromRootedMatrix([0, 0, NaN, 0], { transposed: true })],
    ['length must be a whole number from 0 to 1, got 2', () => fromRootedMatrix([0, 0, 0, 0], { length: 2 })],
    ['options must be an object, got true', () => toRootedMatrix(scores, true as never)],
    ['heads[0] must be a whole number from 0 to 2, got -1', () => fromConllHeads([-1, 0])],
    ['fromConllHeads: heads has a cycle', () => fromConllHeads([2, 1])],
    ['toConllHeads: heads has a cycle', () => toConllHeads([0])],
  ])('says "%s"', (message, run) => {
    expect(run).toThrow(message)
  })
})
