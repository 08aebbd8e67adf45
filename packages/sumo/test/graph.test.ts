import { createSummarizer } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { scoreBatch, selectBackend, train } from '@sumo/sumo/train'
import { splitSentences } from '@sumo/text'
import { describe, expect, test } from 'vitest'
import { article, backends, inventCorpus, inventSentences, TINY } from './support'

const documents = [
  splitSentences(article).map(({ text }) => text),
  ['It rained.'],
  inventSentences(60).map((text, index) => `${index} ${text}`),
  [inventSentences(40).join(' '), 'The end came soon.'],
  inventSentences(4),
]

const PAPER = { ...TINY, wordHeadWidth: 0, width: 12, heads: 4, layers: 2 }
const recipes = {
  'the default shape': { model: TINY },
  'one iteration without statistics': { model: { ...TINY, documentLayers: 1, statistics: false } },
  'learned pair features': { model: { ...TINY, pairFeatures: true } },
  "the paper's shape": { preset: 'paper', model: PAPER },
  'a Transformer without document attention': {
    preset: 'paper',
    model: { ...PAPER, structure: 'attention', documentLayers: 0 },
  },
  'a Transformer with one document layer': {
    preset: 'paper',
    model: { ...PAPER, structure: 'attention', documentLayers: 1 },
  },
  'a Transformer with three, and our additions': {
    model: { ...TINY, structure: 'attention', documentLayers: 3 },
  },
}

// A few large steps move every weight from its start, so that a forgotten bias or gain would show.
const training = { epochs: 1, batchTokens: 150, accumulate: 1, schedule: 'one-cycle', learningRate: 0.05 }
const modelOf = async (name) =>
  recipes[name]
    ? (await train({ ...recipes[name], training, data: () => inventCorpus(12), backend: 'wasm' })).model
    : loadModel('default')

const largestGap = (first, second) =>
  Math.max(...first.flat().map((score, index) => Math.abs(score - second.flat()[index])))

describe.each(['the bundled model', ...Object.keys(recipes)])('%s', (name) => {
  test('scores the same alone, in a padded batch, on every backend and in the fused path', async () => {
    const model = await modelOf(name)
    const summarizer = await createSummarizer({ model })
    const fused = []
    for (const document of documents)
      fused.push((await summarizer.summarize(document)).units.map(({ score }) => score))
    expect(Math.max(...fused[0]) - Math.min(...fused[0])).toBeGreaterThan(1e-3)
    const batched = []
    for (const backend of backends) {
      expect((await selectBackend(backend)).name).toBe(backend)
      const together = scoreBatch(model, documents)
      expect(
        largestGap(
          together,
          documents.map((document) => scoreBatch(model, [document])[0]),
        ),
      ).toBeLessThan(1e-5)
      expect(largestGap(together, fused)).toBeLessThan(1e-5)
      batched.push(together)
    }
    for (const other of batched.slice(1)) expect(largestGap(other, batched[0])).toBeLessThan(1e-4)
  })
})

test('a baseline has no tree, and says so when asked for one', async () => {
  const summarizer = await createSummarizer({ model: await modelOf('a Transformer with one document layer') })
  expect((await summarizer.summarize(article)).units.every(({ head }) => head === -1)).toBe(true)
  await expect(summarizer.summarize(article, { coherent: true })).rejects.toThrow('coherent needs a tree')
})
