import { createSummarizer } from '@sumo/sumo'
import { decodeCheckpoint, encodeCheckpoint, resolveRecipe, selectBackend, train } from '@sumo/sumo/train'
import { toDocument } from '@sumo/text'
import * as tf from '@tensorflow/tfjs-core'
import { describe, expect, test } from 'vitest'
import { backends, inventCorpus, inventSentences, TINY } from './support'

async function run(options) {
  const [events, checkpoints] = [[], []]
  const result = await train({
    model: TINY,
    data: () => inventCorpus(16),
    backend: 'wasm',
    onEvent: (event) => void events.push(event),
    onCheckpoint: (checkpoint) => void checkpoints.push(encodeCheckpoint(checkpoint)),
    ...options,
    training: { epochs: 1, batchTokens: 250, ...options.training },
  })
  const steps = events.filter(({ type }) => type === 'step')
  return { ...result, events, checkpoints, steps, losses: steps.map(({ loss }) => loss) }
}

test("starting a backend leaves the process's listeners alone", async () => {
  const listeners = () =>
    ['uncaughtException', 'unhandledRejection'].map((event) => process.listenerCount(event))
  const before = listeners()
  await selectBackend('wasm')
  expect(listeners()).toEqual(before)
})

describe.each(backends)('on the %s backend', (backend) => {
  test('a model learns what marks a summary sentence, and no tensor is left', async () => {
    await selectBackend(backend)
    const before = tf.memory().numTensors
    const held = new Set()
    const { model } = await run({
      backend,
      data: () => inventCorpus(80),
      training: { epochs: 4, learningRate: 0.02 },
      onEvent: () => void held.add(tf.memory().numTensors),
    })
    expect(held.size).toBe(1)
    expect(tf.memory().numTensors).toBe(before)
    const summarizer = await createSummarizer({ model })
    let found = 0
    for (const { text } of inventCorpus(40, 2)) {
      const { units } = await summarizer.summarize(text)
      if (units.toSorted((a, b) => b.score - a.score)[0].text.startsWith('Crucially')) found++
    }
    expect(found).toBeGreaterThanOrEqual(36)
  })

  test("the paper's preset takes steps at full size, and its loss falls", async () => {
    const training = { epochs: 6, accumulate: 1, warmupSteps: 400, dropout: 0 }
    const { losses, events } = await run({
      backend,
      preset: 'paper',
      model: {},
      data: () => inventCorpus(1),
      training,
    })
    expect(events[0]).toMatchObject({ type: 'start', backend: { name: backend } })
    expect(events[0].parameters).toBeGreaterThan(4_500_000)
    expect(losses.at(-1)).toBeLessThan(0.8 * losses[0])
  })
})

test.runIf(backends.includes('native'))('the two backends take the same steps', async () => {
  const [wasm, native] = [await run({}), await run({ backend: 'native' })]
  expect(native.losses).toEqual(wasm.losses.map((loss) => expect.closeTo(loss, 4)))
})

test('the warm-up schedule rises linearly, then falls with the square root', async () => {
  const { steps } = await run({
    training: { schedule: 'noam', learningRate: 0.1, warmupSteps: 2, maxSteps: 4, batchTokens: 1 },
  })
  const expected = [1 / 2 ** 1.5, 2 / 2 ** 1.5, 3 ** -0.5, 4 ** -0.5].map(
    (rate) => (0.1 * rate) / Math.sqrt(TINY.width),
  )
  expect(steps.map(({ learningRate }) => learningRate)).toEqual(
    expected.map((rate) => expect.closeTo(rate, 12)),
  )
})

test('accumulating small batches equals one large batch', async () => {
  const [small, large] = [
    await run({ training: { dropout: 0, epochs: 3, batchTokens: 1, accumulate: 16 } }),
    await run({ training: { dropout: 0, epochs: 3, batchTokens: 1e6 } }),
  ]
  expect(small.losses).toEqual(large.losses.map((loss) => expect.closeTo(loss, 4)))
  expect(small.losses).toHaveLength(3)
})

test('a run resumed from any checkpoint ends as one left alone', async () => {
  const options = {
    data: () => inventCorpus(9),
    validation: () => inventCorpus(3, 2),
    training: { epochs: 2, validateEvery: 2, shuffleBuffer: 4 },
  }
  const whole = await run({ ...options, checkpointSeconds: 0 })
  expect(whole.checkpoints.length).toBeGreaterThan(5)
  for (const bytes of whole.checkpoints) {
    const resume = decodeCheckpoint(bytes)
    const resumed = await run({ ...options, resume })
    expect(resumed.steps).toEqual(whole.steps.slice(resume.state.step))
    expect(resumed.model).toEqual(whole.model)
  }
  const resume = decodeCheckpoint(whole.checkpoints[0])
  await expect(run({ ...options, resume, data: () => inventCorpus(9, 5) })).rejects.toThrow(
    'not what the checkpoint was made from',
  )
  await expect(run({ ...options, resume, training: { epochs: 3 } })).rejects.toThrow(
    'training.epochs is 3, but was 2',
  )
})

test('a run keeps its best model, and stops when patience runs out', async () => {
  const { events, step, steps } = await run({
    validation: () => inventCorpus(3, 2),
    training: { epochs: 50, learningRate: 0, validateEvery: 1, patience: 2 },
  })
  expect(events.filter(({ type }) => type === 'validation').map(({ isBest }) => isBest)).toEqual([
    true,
    false,
    false,
  ])
  expect([step, steps.length]).toEqual([1, 3])
})

test('common terms keep their exact counts while rare ones are forgotten', async () => {
  // 150,000 terms that occur once, which is more than are tracked.
  const data = () =>
    Array.from({ length: 50 }, (_, document) => {
      const sentence = (_, row) =>
        Array.from({ length: 60 }, (_, at) => `w${document}x${row}x${at}`).join(' ')
      const lines = [`river ${document % 2 ? 'bridge' : ''}`, ...Array.from({ length: 50 }, sentence)]
      return { id: `${document}`, ...toDocument(lines), references: [document < 10 ? 'river' : 'bridge'] }
    })
  const { model } = await run({ data, training: { maxSteps: 1 } })
  expect(model.vocabulary).toEqual({
    documents: 50,
    terms: ['river', 'bridg'],
    inDocuments: [50, 25],
    inReferences: [10, 20],
  })
})

test('fine-tuning starts from the given weights and keeps the vocabulary', async () => {
  const { model: initial } = await run({})
  const { model } = await run({
    initial,
    model: {},
    data: () => inventCorpus(4, 9),
    training: { learningRate: 0 },
  })
  expect(model).toEqual(initial)
  await expect(run({ initial, model: { width: 16 } })).rejects.toThrow(
    'the model to fine-tune cannot change model.width: tensor',
  )
})

test('a run that diverges stops with its step, after only good checkpoints', async () => {
  const checkpoints = []
  const diverging = run({
    training: { learningRate: 1e30 },
    checkpointSeconds: 0,
    onCheckpoint: (checkpoint) => void checkpoints.push(encodeCheckpoint(checkpoint)),
  })
  await expect(diverging).rejects.toThrow(
    /training stopped at step 2 \(learning rate .*documents 1-\d+.*(NaN|Infinity|not finite)/,
  )
  expect(checkpoints.map((bytes) => decodeCheckpoint(bytes).state.step)).toEqual([1])
})

test('bad settings and bad data are named', async () => {
  expect(() => resolveRecipe({ model: { widht: 8 } })).toThrow('model.widht is not a setting')
  expect(() => resolveRecipe({ training: { dropout: '0.1' } })).toThrow(
    'training.dropout must be a number from 0 to 0.9, got "0.1"',
  )
  expect(() => resolveRecipe({ model: { heads: 5 } })).toThrow('must be a multiple of model.heads')
  await expect(run({ data: () => [] })).rejects.toThrow('no document')
  await expect(run({ data: () => [{ id: 'x', text: 'One.', references: [] }] })).rejects.toThrow(
    'example x has no reference',
  )
  await expect(
    run({ data: () => [{ id: 'y', text: 'One.', references: ['One.'], labels: [1, 0] }] }),
  ).rejects.toThrow('example y: labels')
})

test('fine-tuning keeps the model that it was given, if no step beats it', async () => {
  const validation = () => inventCorpus(10, 2)
  const { model: initial } = await run({
    data: () => inventCorpus(80),
    training: { epochs: 4, learningRate: 0.02 },
  })
  const mislabelled = inventCorpus(40).map((example) => ({
    ...example,
    references: [example.text.split('. ').at(-1)],
  }))
  const options = {
    initial,
    model: {},
    validation,
    validationLength: { sentences: 1 },
    data: () => mislabelled,
  }
  const { model, step, events } = await run({ ...options, training: { learningRate: 0.2 } })
  const [first, last] = events.filter(({ type }) => type === 'validation')
  expect(last.rouge1).toBeLessThan(first.rouge1)
  expect([first.step, step]).toEqual([0, 0])
  expect(model).toEqual(initial)
})

test('corpora are read as often as their weights say, and validated each at its own length', async () => {
  const read = []
  const counting = (name, count) => () =>
    inventCorpus(count).map((example, index) => ({
      ...example,
      get softLabels() {
        return void read.push(`${name}${index}`)
      },
    }))
  const data = [
    { name: 'a', examples: counting('a', 8), weight: 0.25 },
    { name: 'b', examples: counting('b', 3), weight: 2 },
  ]
  const { steps, validation } = await run({
    data,
    validation: [
      { name: 'short', examples: () => inventCorpus(4, 2), length: { words: 1 } },
      { name: 'long', examples: () => inventCorpus(4, 2), length: { ratio: 1 } },
    ],
    training: { epochs: 4, batchTokens: 1 },
  })
  expect(steps).toHaveLength(4 * (2 + 6))
  expect(steps.at(-1).progress).toBe(1)
  const timesRead = (name) => read.filter((other) => other === name).length
  expect(new Set([...Array(8).keys()].map((index) => timesRead(`a${index}`))).size).toBe(1)
  expect(validation.corpora.short.rouge1).toBe(0)
  expect(validation.corpora.long.rouge1).toBeGreaterThan(0.1)
  expect(validation.rouge1).toBeCloseTo(validation.corpora.long.rouge1 / 2, 12)
  await expect(run({ data: [{ ...data[0], weight: 0 }] })).rejects.toThrow('the weight of a must be above 0')
  await expect(run({ epochs: 1 })).rejects.toThrow('did you mean training.epochs')
})

test('all of a long document is trained on', async () => {
  const padding = inventSentences(25)
    .map((text, index) => `${index} ${text}`)
    .join(' ')
  const late = (seed) =>
    inventCorpus(80, seed).map((example) => ({ ...example, text: `${padding} ${example.text}` }))
  const { model, events } = await run({
    model: { ...TINY, maxSentences: 10 },
    data: () => late(1),
    training: { epochs: 3, learningRate: 0.02, addSections: 0 },
  })
  expect(events[0].cut).toBe(0)
  const summarizer = await createSummarizer({ model })
  for (const { text } of late(2).slice(0, 5))
    expect((await summarizer.summarize(text, { sentences: 1 })).summary).toMatch(/^Crucially/)
})
