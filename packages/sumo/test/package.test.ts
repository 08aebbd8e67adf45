import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { summarize } from '@sumo/sumo'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { article } from './support'

// These run the built package, which finds itself by name from its own folder.
const folder = fileURLToPath(new URL('..', import.meta.url))
const node = (parameters, cwd = folder) =>
  execFileSync(process.execPath, parameters, { cwd, encoding: 'utf8' })
const use = `summarize(${JSON.stringify(article)}).then(({ summary }) => console.log(summary))`
const expected = `${(await summarize(article)).summary}\n`

test('it works from ESM and from CommonJS', () => {
  expect(node(['--input-type=module', '-e', `import { summarize } from '@sumo/sumo'; ${use}`])).toBe(expected)
  expect(node(['-e', `const { summarize } = require('@sumo/sumo'); ${use}`])).toBe(expected)
})

test('a bundle of it needs no file copied beside it', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'sumo bundle '))
  onTestFinished(() => rmSync(outDir, { recursive: true }))
  const entry = join(outDir, 'source.js')
  writeFileSync(
    entry,
    `import { summarize } from ${JSON.stringify(join(folder, 'dist', 'index.js'))}; ${use}`,
  )
  const lib = { entry, formats: ['es'], fileName: () => 'bundle.mjs' }
  const rollupOptions = { output: { inlineDynamicImports: true } }
  await build({
    configFile: false,
    root: outDir,
    logLevel: 'error',
    build: { outDir: 'out', lib, rollupOptions, minify: false },
  })
  expect(node([join('out', 'bundle.mjs')], outDir)).toBe(expected)
})

test("it changes neither the host's tfjs backend nor its process listeners", () => {
  const host = `
    const tf = require('@tensorflow/tfjs-core')
    tf.registerBackend('mine', () => new tf.KernelBackend())
    const state = () => [tf.getBackend(), Object.keys(tf.engine().registryFactory), process.eventNames().map((name) => [String(name), process.listenerCount(name)])]
    tf.setBackend('mine').then(async () => {
      const before = state()
      await require('@sumo/sumo').summarize('It rained. We stayed at home.')
      console.log(JSON.stringify({ before, after: state() }))
    })`
  const { before, after } = JSON.parse(node(['-e', host]))
  expect(before[0]).toBe('mine')
  expect(after).toEqual(before)
})

test('training works from CommonJS', () => {
  const script = `
    const data = () => [{ id: 'a', text: 'It rained. We stayed at home.', references: ['It rained.'] }]
    require('@sumo/sumo/train').train({ data, backend: 'wasm', training: { epochs: 2 } }).then(({ step }) => console.log(String(step)))`
  expect(node(['-e', script])).toBe('2\n')
})
