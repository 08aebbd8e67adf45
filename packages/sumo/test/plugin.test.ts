import { createSummarizer, decodeModel, encodeModel } from '@sumo/sumo'
import { train } from '@sumo/sumo/train'
import { expect, test } from 'vitest'
import focalLoss from '../../../examples/plugins/focal-loss.mjs'
import gatedConvolution from '../../../examples/plugins/gated-convolution.mjs'
import { inventCorpus, TINY } from './support'

async function run(options) {
  const losses = []
  const { model } = await train({
    data: () => inventCorpus(80),
    backend: 'wasm',
    onEvent: (event) => void (event.type === 'step' && losses.push(event.loss)),
    ...options,
    model: { ...TINY, ...options.model },
    training: { epochs: 4, batchTokens: 250, learningRate: 0.02, ...options.training },
  })
  return { model: decodeModel(encodeModel(model)), losses }
}

/** In how many of 20 new documents the summary is the sentence that `isRight` accepts. */
async function countRight(options, isRight) {
  const summarizer = await createSummarizer(options)
  let right = 0
  for (const { text } of inventCorpus(20, 2))
    if (isRight((await summarizer.summarize(text, { sentences: 1 })).summary, text)) right++
  return right
}

const isMarked = (summary) => summary.startsWith('Crucially')

test('a feature needs only its definition', async () => {
  // Nothing that the model has can see which sentence comes last in the alphabet.
  const lastOf = (text) =>
    text
      .split(/(?<=\.) /)
      .sort()
      .at(-1)
  const data = () => inventCorpus(60).map((example) => ({ ...example, references: [lastOf(example.text)] }))
  const alphabeticallyLast = ({ sentences }) => {
    const last = lastOf(sentences.map(({ text }) => text).join(' '))
    return (sentence) => 3 * Number(sentences[sentence].text === last)
  }
  const plugin = { features: { sentence: { alphabeticallyLast } } }
  const isLast = (summary, text) => summary === lastOf(text)

  const { model } = await run({ data, plugin })
  expect(await countRight({ model, plugin }, isLast)).toBeGreaterThanOrEqual(18)
  expect(await countRight({ model: (await run({ data })).model }, isLast)).toBeLessThan(14)
  await expect(createSummarizer({ model })).rejects.toThrow('"alphabeticallyLast", which is no feature')
})

test('the example loss is the one that is minimised, and its model needs no plug-in', async () => {
  const { model, losses } = await run({ plugin: focalLoss, training: { epochs: 8 } })
  // Focal loss weights each term of the usual one by a factor below 1.
  expect(losses[0]).toBeLessThan((await run({ training: { maxSteps: 1 } })).losses[0] - 0.1)
  expect(await countRight({ model }, isMarked)).toBeGreaterThanOrEqual(17)
})

test('the example layer is trained, saved, and needed to summarize', async () => {
  const { model } = await run({ plugin: gatedConvolution })
  const untrained = await run({ plugin: gatedConvolution, training: { maxSteps: 1, learningRate: 0 } })
  expect(model.weights.get('plugin.gate').shape).toEqual([24, 8])
  expect(model.weights.get('plugin.gate')).not.toEqual(untrained.model.weights.get('plugin.gate'))
  expect(await countRight({ model, plugin: gatedConvolution }, isMarked)).toBeGreaterThanOrEqual(17)
  await expect(createSummarizer({ model })).rejects.toThrow('the plug-in "gated-convolution"')
  await expect(createSummarizer({ model, plugin: focalLoss })).rejects.toThrow('"gated-convolution"')
})

test('a plug-in that does nothing, or whose loss is no scalar, is refused', async () => {
  await expect(run({ plugin: { name: 'empty' } })).rejects.toThrow('a plug-in is an object with any of')
  await expect(run({ plugin: { loss: ({ roots }) => roots[0] } })).rejects.toThrow('must return a scalar')
})
