import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpArticles, toJsonLines } from '@sumo/internal/testing/articles'
import { expect, test } from 'vitest'
import { ARTICLE, expectFailure, folderWith, outputOf, sumo } from './support'

const recipe = { data: 'corpus.jsonl', model: { width: 8 }, training: { maxSteps: 2, batchTokens: 200 } }

function setUp(files = {}) {
  const corpora = {
    'corpus.jsonl': toJsonLines(madeUpArticles(6)),
    'long.jsonl': toJsonLines(madeUpArticles(300)),
  }
  const cwd = folderWith({ ...corpora, 'run.json': JSON.stringify(recipe), ...files })
  for (const name of ['focal-loss.mjs', 'gated-convolution.mjs'])
    copyFileSync(new URL(`../../../examples/plugins/${name}`, import.meta.url), join(cwd, name))
  const train = (...flags) =>
    outputOf(['train', '--config', 'run.json', '--backend', 'wasm', ...flags], { cwd })
  return { cwd, train }
}

test('a loss changes what is learned, and the model needs no plug-in afterwards', async () => {
  const { cwd, train } = setUp()
  await train('-o', 'plain')
  await train('-o', 'focal', '--plugin', 'focal-loss.mjs')
  const [plain, focal] = ['plain', 'focal'].map((run) => readFileSync(join(cwd, run, 'weights.safetensors')))
  expect([focal.length, focal.equals(plain)]).toEqual([plain.length, false])
  expect(await outputOf(['summarize', ARTICLE, '--model', 'focal'], { cwd })).toMatch(/^(.+\n){3}$/)
})

test('a model with a layer asks for its plug-in, which reaches every thread', async () => {
  const { cwd, train } = setUp({ 'wrong.mjs': 'export default () => 1' })
  const plugin = ['--plugin', 'gated-convolution.mjs']
  await train('-o', 'gated', ...plugin)
  const batch = ['batch', 'long.jsonl', '--model', 'gated']
  await expectFailure(batch, 1, /gated: .*gated-convolution/, { cwd })
  await expectFailure([...batch, '--plugin', 'wrong.mjs'], 1, 'wrong.mjs: its default export must be', {
    cwd,
  })
  expect(await outputOf([...batch, ...plugin, '--jobs', '2'], { cwd })).toBe(
    await outputOf([...batch, ...plugin, '--jobs', '1'], { cwd }),
  )
})

test('an experiment trains and scores with a plug-in, and notices when it is edited', async () => {
  const systems = [{ name: 'Gated', train: { ...recipe, plugin: 'gated-convolution.mjs' } }]
  const { cwd } = setUp({ 'gated.json': JSON.stringify({ test: 'corpus.jsonl', systems }) })
  const experiment = ['experiment', 'gated.json', '--backend', 'wasm']
  expect(await outputOf(experiment, { cwd })).toContain('Gated')
  writeFileSync(join(cwd, 'gated-convolution.mjs'), '\n// Edited.', { flag: 'a' })
  expect((await sumo(experiment, { cwd })).stderr).toContain('cannot resume: the plug-in has changed')
})
