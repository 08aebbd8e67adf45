import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createSummarizer, decodeModel, encodeModel } from '@sumo/sumo'
import { loadModel, saveModel } from '@sumo/sumo/node'
import { decodeCheckpoint, resolveRecipe, train } from '@sumo/sumo/train'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { inventCorpus, versionTwoData } from './support'

// Written by the first release. Every later one must open them, and score as that one did.
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))
const expected = JSON.parse(readFileSync(fixture('expected-v1.json'), 'utf8'))
const scratch = mkdtempSync(join(tmpdir(), 'sumo model '))
afterAll(() => rmSync(scratch, { recursive: true }))

test('a model of format 1 scores as it did when it was saved', async () => {
  const summarizer = await createSummarizer({ model: await loadModel(fixture('model-v1')) })
  const { units } = await summarizer.summarize(expected.sentences)
  expect(units.map(({ score }) => score)).toEqual(expected.scores.map((score) => expect.closeTo(score, 5)))
})

test('a checkpoint of format 1 goes on as its run did', async () => {
  const resume = decodeCheckpoint(readFileSync(fixture('checkpoint-v1.safetensors')))
  // Which activations are dropped is no part of the format.
  resume.recipe.training.dropout = 0
  const losses = []
  const onEvent = (event) => void (event.type === 'step' && losses.push(event.loss))
  await train({ ...resume.recipe, resume, data: () => inventCorpus(12), backend: 'wasm', onEvent })
  expect(losses).toEqual(expected.lossesWithoutDropout.map((loss) => expect.closeTo(loss, 4)))
})

test('a model and a checkpoint of format 2 go on as they did when they were saved', async () => {
  const {
    scores,
    answers,
    losses: expectedLosses,
  } = JSON.parse(readFileSync(fixture('expected-v2.json'), 'utf8'))
  const summarizer = await createSummarizer({ model: await loadModel(fixture('model-v2')) })
  const scoresOf = async (options) =>
    (await summarizer.summarize(expected.sentences, options)).units.map(({ score }) => score)
  expect(await scoresOf({})).toEqual(scores.map((score) => expect.closeTo(score, 5)))
  expect(await scoresOf({ query: 'When were the cracks found?' })).toEqual(
    answers.map((score) => expect.closeTo(score, 5)),
  )

  const resume = decodeCheckpoint(readFileSync(fixture('checkpoint-v2.safetensors')))
  const losses = []
  const onEvent = (event) => void (event.type === 'step' && losses.push(event.loss))
  await train({ ...resume.recipe, ...versionTwoData, resume, backend: 'wasm', onEvent })
  expect(losses).toEqual(expectedLosses.map((loss) => expect.closeTo(loss, 3)))
})

test('a run of format 1 that named no preset resumes under the settings that were the default', async () => {
  const resume = decodeCheckpoint(readFileSync(fixture('checkpoint-v1.safetensors')))
  const news = resolveRecipe({ preset: 'news' })
  const changed = (section) =>
    Object.fromEntries(
      Object.entries(resume.recipe[section]).filter(
        ([key, value]) => String(value) !== String(news[section][key]),
      ),
    )
  const { model } = await train({
    model: changed('model'),
    training: changed('training'),
    resume,
    data: () => inventCorpus(12),
    backend: 'wasm',
  })
  expect(model.config).toEqual(resume.recipe.model)
})

test('a saved model loads whole', async () => {
  const model = await loadModel('default')
  await saveModel(join(scratch, 'new', 'model'), model)
  expect(await loadModel(join(scratch, 'new', 'model'))).toEqual(model)
})

const replacing = (from, to) => (bytes) => bytes.toString().replace(from, to)

test.each([
  ['config.json', () => '', /config\.json: the file is empty/],
  ['config.json', () => '{"format": ', /config\.json: not valid JSON/],
  ['config.json', () => '{"model_type": "bert"}', /config\.json: its "format" is not "sumo-model"/],
  ['config.json', replacing('"version": 1', '"version": 3'), /config\.json: format version 3 is newer/],
  [
    'config.json',
    replacing('"norm": "pre"', '"norm": 1'),
    /config\.json: model\.norm must be one of pre, post, got 1/,
  ],
  [
    'config.json',
    replacing('"width": 8', '"width": 16'),
    /weights\.safetensors: tensor "terms\.table" has shape/,
  ],
  [
    'vocabulary.json',
    replacing('"terms":[', '"terms":["extra",'),
    /vocabulary\.json: "inDocuments" must hold one count/,
  ],
  ['weights.safetensors', (bytes) => bytes.subarray(0, -5), /weights\.safetensors: cut off inside tensor/],
  ['weights.safetensors', (bytes) => bytes.fill(0, bytes.length - 9), /weights\.safetensors: damaged/],
  [
    'weights.safetensors',
    () => 'version https://git-lfs.github.com/spec/v1',
    /weights\.safetensors: not a safetensors file/,
  ],
])('damage to %s is named in one line (%#)', async (name, damage, message) => {
  const folder = mkdtempSync(join(scratch, 'damaged'))
  cpSync(fixture('model-v1'), folder, { recursive: true })
  writeFileSync(join(folder, name), damage(readFileSync(join(folder, name))))
  await expect(loadModel(folder)).rejects.toThrow(message)
})

test('a missing folder or file is named', async () => {
  await expect(loadModel(join(scratch, 'absent'))).rejects.toThrow(/absent: no such folder/)
  await expect(loadModel(scratch)).rejects.toThrow(/config\.json: no such file/)
  await expect(createSummarizer({ model: 'my-model' })).rejects.toThrow('loadModel')
})

test('no changed byte of weights or of a checkpoint goes unnoticed', async () => {
  const files = encodeModel(await loadModel(fixture('model-v1')))
  const checkpoint = readFileSync(fixture('checkpoint-v1.safetensors'))
  const changed = (bytes, at, bits) =>
    Uint8Array.from(bytes, (byte, index) => (index === at % bytes.length ? byte ^ bits : byte))
  const holds = fc.property(fc.nat(), fc.integer({ min: 1, max: 255 }), (at, bits) => {
    const weights = changed(files['weights.safetensors'], at, bits)
    expect(() => decodeModel({ ...files, 'weights.safetensors': weights })).toThrow(
      /^weights\.safetensors: .+$/,
    )
    expect(() => decodeCheckpoint(changed(checkpoint, at, bits), 'run')).toThrow(/^run: .+$/)
  })
  fc.assert(holds, { seed: 1, numRuns: 100 })
})
