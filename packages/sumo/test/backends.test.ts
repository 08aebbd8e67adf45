import { createSummarizer } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { scoreBatch, selectBackend, train } from '@sumo/sumo/train'
import { splitSentences } from '@sumo/text'
import { describe, expect, test } from 'vitest'
import gatedConvolution from '../../../examples/plugins/gated-convolution.mjs'
import { wholeWindow } from '../src/features/feature'
import { createScorer } from '../src/model/scorer'
import { runOnTfjs } from '../src/train/score-batch'
import { article, backends, inventCorpus, inventSentences, inventTree, TINY } from './support'

const documents = [
  splitSentences(article).map(({ text }) => text),
  ['It rained.'],
  inventSentences(60).map((text, index) => `${index} ${text}`),
  [inventSentences(40).join(' '), 'The end came soon.'],
  inventSentences(4),
]

const PAPER = { ...TINY, wordHeadWidth: 0, width: 12, heads: 4, layers: 2 }
const recipes = {
  'the default shape': { model: TINY, trees: [1, 2].map(inventTree) },
  'a plug-in layer': { model: TINY, plugin: gatedConvolution },
  'one iteration without statistics': { model: { ...TINY, documentLayers: 1, statistics: false } },
  'learned pair features': { preset: 'news', model: { ...TINY, pairFeatures: true } },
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
    preset: 'news',
    model: { ...TINY, structure: 'attention', documentLayers: 3 },
  },
}

// A few large steps move every weight from its start, so that a forgotten bias or gain would show.
const training = { epochs: 1, batchTokens: 150, accumulate: 1, schedule: 'one-cycle', learningRate: 0.05 }
const modelOf = async (name) =>
  recipes[name]
    ? (await train({ ...recipes[name], training, data: () => inventCorpus(12), backend: 'wasm' })).model
    : loadModel(name)

function expectClose(first, second, tolerance) {
  expect(first).toHaveLength(second.length)
  expect(first.reduce((gap, value, at) => Math.max(gap, Math.abs(value - second[at])), 0)).toBeLessThan(
    tolerance,
  )
}
const sigmoid = (logit) => 1 / (1 + Math.exp(-logit))

describe.each(['default', 'news', ...Object.keys(recipes)])('%s', (name) => {
  test('gives the same roots, words and needs alone, in a padded batch, and on every backend', async () => {
    const [model, plugin] = [await modelOf(name), recipes[name]?.plugin]
    const { featurizer, predict } = await createScorer('test', model, { plugin })
    const inputs = documents.map((texts) => {
      const sentences = texts.map((text, unit) => ({ text, unit, paragraph: unit >> 2, section: unit >> 4 }))
      return featurizer.features(wholeWindow(featurizer.analyze(sentences)))
    })
    const alone = inputs.map((input) => predict(input))
    const expected = {
      roots: alone.flatMap(({ roots }) => [...roots]),
      words: alone.flatMap(({ words = [] }) => Array.from(words, sigmoid)),
      needs: alone.flatMap(({ needs = [] }) => [...needs]),
    }
    expect(Math.max(...alone[0].roots) - Math.min(...alone[0].roots)).toBeGreaterThan(1e-3)
    expect(expected.words.length > 0).toBe(model.config.wordHeadWidth > 0)
    expect(expected.needs.length > 0).toBe(['default', 'the default shape'].includes(name))

    const read = ({ roots, words, needs }) => ({
      roots: [...roots.at(-1).dataSync()],
      words: Array.from(words?.dataSync() ?? [], sigmoid),
      needs: Array.from(needs?.dataSync() ?? [], sigmoid),
    })
    for (const backend of backends) {
      expect((await selectBackend(backend)).name).toBe(backend)
      const batched = runOnTfjs(model, inputs, read, plugin)
      for (const output in expected) expectClose(batched[output], expected[output], 1e-5)
    }
  })
})

test('scoreBatch gives the scores of summarize', async () => {
  const model = await loadModel('default')
  const summarizer = await createSummarizer({ model })
  await selectBackend('wasm')
  for (const [index, scores] of scoreBatch(model, documents).entries()) {
    const { units } = await summarizer.summarize(documents[index])
    expectClose(
      scores,
      units.map(({ score }) => score),
      1e-5,
    )
  }
})

test('a baseline has no tree, and says so when asked for one', async () => {
  const summarizer = await createSummarizer({ model: await modelOf('a Transformer with one document layer') })
  expect((await summarizer.summarize(article)).units.every(({ head }) => head === -1)).toBe(true)
  await expect(summarizer.summarize(article, { coherent: true })).rejects.toThrow('coherent needs a tree')
})
