import {
  dependencyAccuracyInSummary,
  scoreSegmentation,
  scoreTree,
  unitOverlap,
} from '@sumo/discourse-parser'
import { expect, it } from 'vitest'

const gold = { heads: [-1, 0, 1, 0], relations: ['root', 'cause', 'list', 'cause'] }

it('scores heads, labelled heads and the root', () => {
  expect(scoreTree({ heads: [-1, 0, 0, 0], relations: ['root', 'list', 'list', 'cause'] }, gold)).toEqual({
    uas: 0.75,
    las: 0.5,
    rootAccuracy: 1,
  })
  expect(scoreTree({ ...gold, heads: [1, -1, 1, 0] }, gold)).toEqual({ uas: 0.5, las: 0.5, rootAccuracy: 0 })
  expect(() => scoreTree({ heads: [-1], relations: ['root'] }, gold)).toThrow()
})

it('measures the overlap of two summaries', () => {
  expect(unitOverlap([0, 1], [0, 2, 3])).toMatchObject({ precision: 0.5, recall: 1 / 3, f1: 0.4 })
  expect([unitOverlap([], [1]).precision, unitOverlap([], [1]).f1, unitOverlap([], []).f1]).toEqual([0, 0, 1])
})

it('compares the starts of EDUs', () => {
  const edus = (...starts: number[]) => starts.map((start) => ({ start, end: start + 1 }))
  expect(scoreSegmentation(edus(0, 5, 9, 12), edus(0, 9))).toMatchObject({
    precision: 0.5,
    recall: 1,
    shared: 2,
  })
})

it('counts the root as right in DAS', () => {
  expect(
    [[0, 1, 2], [0, 2], [2], []].map((selected) => dependencyAccuracyInSummary(selected, gold.heads)),
  ).toEqual([1, 0.5, 0, 0])
  expect(() => dependencyAccuracyInSummary([4], gold.heads)).toThrow('not one of 4 units')
})
