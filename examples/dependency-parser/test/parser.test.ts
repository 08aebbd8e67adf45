import { isProjective } from '@sumo/mst-decoder'
import { describe, expect, it } from 'vitest'
import { Parser } from '../src/parser'
import { readTokens, testSentences, trainingSentences } from '../src/treebank'

describe('the example parser', () => {
  it('starts with every one of the n^(n - 1) trees equally likely', () => {
    expect(new Parser().learn(trainingSentences[1])).toBeCloseTo(Math.log(4 ** 3), 12)
  })

  it('learns to parse sentences that it has not seen, crossing arcs included', () => {
    const parser = new Parser()
    for (let epoch = 0; epoch < 20; epoch++) for (const sentence of trainingSentences) parser.learn(sentence)
    const parses = testSentences.map(({ tokens }) => parser.parse(tokens))
    expect(parses.map(({ heads }) => heads)).toEqual(testSentences.map(({ heads }) => heads))
    expect(parses.some(({ heads }) => !isProjective(heads))).toBe(true)
    expect(Math.min(...parses.flatMap(({ confidences }) => confidences))).toBeGreaterThan(0.5)
  })

  it('refuses a word without a tag', () => {
    expect(() => readTokens('birds/NOUN sing')).toThrow('expected word/TAG, got "sing"')
  })
})
