import { fileURLToPath } from 'node:url'
import { corpusAttachment, isProjective } from '@sumo/mst-decoder'
import { describe, expect, it } from 'vitest'
import { Parser } from '../src/parser'
import { readTreebank, readWords } from '../src/treebank'

const [training, test] = ['train', 'test'].map((name) =>
  readTreebank(fileURLToPath(new URL(`../data/${name}.conllu`, import.meta.url))),
)

function trainAndParse(projective: boolean) {
  const parser = new Parser({ projective })
  const sentences = training.filter(({ heads }) => !projective || isProjective(heads))
  for (let epoch = 0; epoch < 20; epoch++) for (const sentence of sentences) parser.learn(sentence)
  return test.map(({ words }) => parser.parse(words))
}

describe('the example parser', () => {
  it('starts with every tree of four words equally likely: 64, or 30 projective ones', () => {
    expect(new Parser().learn(training[1])).toBeCloseTo(Math.log(4 ** 3), 12)
    expect(new Parser({ projective: true }).learn(training[1])).toBeCloseTo(Math.log(30), 12)
  })

  it('learns to parse and label sentences that it has not seen, crossing arcs included', () => {
    const parses = trainAndParse(false)
    expect(corpusAttachment(parses, test).las).toBe(1)
    expect(parses.some(({ heads }) => !isProjective(heads))).toBe(true)
    expect(Math.min(...parses.flatMap(({ confidences }) => confidences))).toBeGreaterThan(0.5)
  })

  it('gets every projective tree when it is held to them', () => {
    const parses = trainAndParse(true)
    expect(parses.every(({ heads }) => isProjective(heads))).toBe(true)
    expect(corpusAttachment(parses, test).exactMatch).toBe(3 / 4)
  })

  it('refuses a word without a tag', () => {
    expect(() => readWords('birds/NOUN sing')).toThrow('expected word/TAG, got "sing"')
  })
})
