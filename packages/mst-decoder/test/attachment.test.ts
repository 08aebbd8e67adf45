import {
  attachmentScore,
  corpusAttachment,
  depths,
  fromConllHeads,
  isProjective,
  toConllHeads,
} from '@sumo/mst-decoder'
import { describe, expect, it } from 'vitest'

describe('corpusAttachment', () => {
  const gold = [
    { heads: [1, -1, 1, 1], labels: ['nsubj', 'root', 'obj', 'punct'] },
    { heads: [-1, 0], labels: ['root', 'obj'] },
  ]
  const predicted = [
    { heads: [1, -1, 1, 2], labels: ['nsubj', 'root', 'obj', 'punct'] },
    { heads: [-1, 0], labels: ['root', 'nsubj'] },
  ]

  it('weighs words, not sentences', () => {
    expect(corpusAttachment(predicted, gold)).toEqual({
      uas: 5 / 6,
      las: 4 / 6,
      exactMatch: 0.5,
      labelledExactMatch: 0,
      words: 6,
      sentences: 2,
    })
  })

  it('leaves out the words of a mask', () => {
    const mask = gold.map(({ labels }) => labels.map((label) => label !== 'punct'))
    expect(corpusAttachment(predicted, gold, { mask })).toEqual({
      uas: 1,
      las: 0.8,
      exactMatch: 1,
      labelledExactMatch: 0.5,
      words: 5,
      sentences: 2,
    })
  })

  it('takes cycles and loops, and has no labelled scores without labels', () => {
    const greedy = [BigInt64Array.of(1n, 0n, 2n, 1n), [1, 0]]
    expect(corpusAttachment(greedy, gold)).toEqual({ uas: 0.5, exactMatch: 0, words: 6, sentences: 2 })
    expect(attachmentScore(greedy[0], gold[0].heads)).toBe(0.5)
  })

  it.each([
    ['predicted must be a list of 2', () => corpusAttachment([predicted[0]], gold)],
    [
      'sentence 1 (predicted): heads must be a list of 2',
      () => corpusAttachment([predicted[0], { ...predicted[1], heads: [-1] }], gold),
    ],
    [
      'sentence 1: labels.predicted must be a list of 2',
      () => corpusAttachment([predicted[0], [-1, 0]], gold),
    ],
    [
      'sentence 0: labels must be all names or all numbers',
      () => corpusAttachment([{ heads: [-1, 0], labels: [0, 1] }], [gold[1]]),
    ],
    ['sentence 0: mask must be a list of 4', () => corpusAttachment(predicted, gold, { mask: [[1], [1]] })],
    ['did you mean mask?', () => corpusAttachment(predicted, gold, { masks: [] } as never)],
    ['options must be an object', () => corpusAttachment(predicted, gold, [[true]] as never)],
  ])('refuses with: %s', (message, call) => expect(call).toThrow(message))
})

it('heads may be a BigInt64Array', () => {
  const heads = BigInt64Array.of(2n, -1n, 1n)
  expect([[...depths(heads)], isProjective(heads), [...toConllHeads(heads)]]).toEqual([
    [3, 1, 2],
    false,
    [3, 0, 2],
  ])
  expect([...fromConllHeads(BigInt64Array.of(3n, 0n, 2n))]).toEqual([2, -1, 1])
})
