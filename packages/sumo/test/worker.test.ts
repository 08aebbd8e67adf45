import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { createSummarizer, summarize, summarizeTogether } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { createWorkerSummarizer } from '@sumo/sumo/worker'
import { afterAll, expect, test } from 'vitest'
import { article } from './support'

// The thread runs the built package.
const worker = createWorkerSummarizer()
afterAll(() => worker.close())

test('it gives what the calling thread would, for calls made at once', async () => {
  const inputs = [article, 'It rained. We stayed at home.']
  expect(
    await Promise.all([worker.summarize(article, { words: 40 }), worker.summarizeTogether(inputs)]),
  ).toEqual([await summarize(article, { words: 40 }), await summarizeTogether(inputs)])
})

test('errors, a signal and closing each reject a call, and the next one works', async () => {
  await expect(worker.summarize(article, { sentences: -1 })).rejects.toThrow(RangeError)
  await expect(worker.summarize(article, { budget: { limit: 1, cost: () => 1 } })).rejects.toThrow(
    'cannot be sent',
  )
  const controller = new AbortController()
  const aborted = worker.summarize(article, { signal: controller.signal })
  controller.abort(new Error('not wanted'))
  await expect(aborted).rejects.toThrow('not wanted')
  const closed = worker.summarize(article)
  worker.close()
  await expect(closed).rejects.toThrow('was closed')
  expect(await worker.summarize(article)).toEqual(await summarize(article))
})

test("it takes a model of one's own", async () => {
  const model = await loadModel(fileURLToPath(new URL('fixtures/model-v1', import.meta.url)))
  const own = createWorkerSummarizer({ model })
  expect(await own.summarize(article)).toEqual(await (await createSummarizer({ model })).summarize(article))
  own.close()
})

test.each([
  ['module', `import { createWorkerSummarizer } from '@sumo/sumo/worker'`],
  ['commonjs', `const { createWorkerSummarizer } = require('@sumo/sumo/worker')`],
])('a %s program waits for its answer, and then ends without closing', (type, load) => {
  const script = `${load}; createWorkerSummarizer().summarize('It rained.').then(({ summary }) => console.log(summary))`
  const options = { cwd: new URL('..', import.meta.url), encoding: 'utf8', timeout: 60_000 } as const
  expect(execFileSync(process.execPath, [`--input-type=${type}`, '-e', script], options)).toBe('It rained.\n')
})
