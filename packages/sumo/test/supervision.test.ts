import { createSummarizer } from '@sumo/sumo'
import { decodeCheckpoint, encodeCheckpoint, train } from '@sumo/sumo/train'
import { expect, test } from 'vitest'
import { inventCorpus, inventSentences, inventTree, TINY } from './support'

const run = (options) =>
  train({
    data: () => inventCorpus(40),
    backend: 'wasm',
    ...options,
    model: { ...TINY, ...options.model },
    training: { epochs: 3, batchTokens: 200, learningRate: 0.05, ...options.training },
  })

const trees = Array.from({ length: 10 }, (_, seed) => inventTree(seed))

test.each(['default', 'news'])('gold trees teach %s a shape that the roots alone do not', async (preset) => {
  const agreement = async (options) => {
    const { model } = await run({
      preset,
      model: { contentPrior: false, pairFeatures: true },
      training: { treeLossWeight: 1, epochs: 5 },
      ...options,
    })
    const summarizer = await createSummarizer({ model })
    const matches = []
    for (const { text, heads } of [20, 21, 22].map(inventTree)) {
      const { steps } = await summarizer.summarize(text, { steps: true })
      matches.push(...steps.at(-1).heads.map((head, sentence) => head === heads[sentence]))
    }
    return matches.filter(Boolean).length / matches.length
  }
  expect(await agreement({ trees })).toBeGreaterThan(0.9)
  expect(await agreement({})).toBeLessThan(0.6)
})

test('gold needs teach which sentences cannot stand alone', async () => {
  const summarizer = await createSummarizer({ model: (await run({ trees })).model })
  const { text, needs } = inventTree(30)
  expect(needs.some((need) => need >= 0)).toBe(true)
  expect((await summarizer.summarize(text)).units.map((unit) => unit.needs ?? -1)).toEqual(needs)
})

test('a tree is checked, and one longer than the window keeps its ancestors', async () => {
  const [tree] = trees
  const short = { training: { maxSteps: 1 } }
  await expect(run({ ...short, trees: [{ ...tree, heads: [-1] }] })).rejects.toThrow(
    'tree tree-0: heads must hold',
  )
  await expect(run({ ...short, trees: [{ ...tree, heads: tree.heads.with(0, 1) }] })).rejects.toThrow(
    'form a cycle',
  )
  await expect(run({ ...short, trees, model: { structure: 'attention' } })).rejects.toThrow('gold trees need')

  const lossWith = async (sentences, heads) => {
    const losses = []
    const onEvent = (event) => void (event.type === 'step' && losses.push(event.loss))
    await run({
      ...short,
      preset: 'news',
      model: { maxSentences: 10 },
      trees: [{ ...tree, text: sentences.join(' '), heads, needs: undefined }],
      onEvent,
    })
    return losses[0]
  }
  const sentences = inventSentences(11)
  const within = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 3]
  expect(await lossWith(sentences, [...within.with(9, 10), 3])).toBe(
    await lossWith(sentences.slice(0, 10), within),
  )
  expect(await lossWith(sentences.slice(0, 10), within.with(9, 4))).not.toBe(
    await lossWith(sentences.slice(0, 10), within),
  )
})

test("a teacher's knowledge reaches a student whose own labels are wrong", async () => {
  const teacher = await run({ data: () => inventCorpus(80), training: { epochs: 4, learningRate: 0.02 } })
  const mislabelled = inventCorpus(80, 3).map((example) => ({
    ...example,
    references: [example.text.split('. ')[0]],
  }))
  const countFound = async (options) => {
    const { model } = await run({
      data: () => mislabelled,
      training: { epochs: 4, learningRate: 0.02, teacherWeight: 1 },
      ...options,
    })
    const summarizer = await createSummarizer({ model })
    let found = 0
    for (const { text } of inventCorpus(20, 2))
      if ((await summarizer.summarize(text, { sentences: 1 })).summary.startsWith('Crucially')) found++
    return found
  }
  expect(await countFound({ teacher })).toBeGreaterThanOrEqual(17)
  expect(await countFound({})).toBeLessThan(10)
  await expect(run({ teacher, model: { terms: 'words' } })).rejects.toThrow(
    'the teacher has model.terms stems',
  )
})

test('a run with trees resumes as one left alone, and only with the same trees', async () => {
  const checkpoints = []
  const options = { trees, data: () => inventCorpus(9), training: { epochs: 2 } }
  const whole = await run({
    ...options,
    checkpointSeconds: 0,
    onCheckpoint: (checkpoint) => void checkpoints.push(encodeCheckpoint(checkpoint)),
  })
  const resume = decodeCheckpoint(checkpoints[1])
  expect((await run({ ...options, resume })).model).toEqual(whole.model)
  await expect(run({ ...options, resume, trees: trees.slice(1) })).rejects.toThrow(
    'not what the checkpoint was made from',
  )
})

test('a validation can be held to its first documents', async () => {
  const scoreOn = async (count, validateOn) =>
    (await run({ validation: () => inventCorpus(count, 2), training: { maxSteps: 1, validateOn } }))
      .validation
  expect(await scoreOn(6, 2)).toEqual(await scoreOn(2, 0))
})
