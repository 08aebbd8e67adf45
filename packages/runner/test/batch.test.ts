import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { madeUpArticles } from '@sumo/internal/testing/articles'
import { batch, batchToFile } from '@sumo/runner'
import { lead } from '@sumo/selection'
import { describe, expect, it } from 'vitest'
import { collect, newFile, newFolder } from './support'

const articles = madeUpArticles(300)
const options = { method: 'lead', jobs: 1 } as const
const expected = articles.map((article) => `${JSON.stringify({ id: article.id, ...lead(article) })}\n`)

async function* failingAfter(count: number) {
  yield* articles.slice(0, count)
  throw new Error('the disk fell off')
}

describe('batch', () => {
  it('gives each summary with its id, in input order', async () => {
    expect(await collect(batch(articles, options))).toEqual(expected)
  })

  it('gives every result that came before a failure of the input', async () => {
    const lines: string[] = []
    const run = async () => {
      for await (const line of batch(failingAfter(100), options)) lines.push(line)
    }
    await expect(run()).rejects.toThrow('the disk fell off')
    expect(lines).toEqual(expected.slice(0, 100))
  })

  it('reads only a bounded way ahead of a slow consumer, and closes the input when it leaves', async () => {
    let read = 0
    let isClosed = false
    function* endless() {
      try {
        for (;;) yield articles[read++ % articles.length]
      } finally {
        isClosed = true
      }
    }
    const lines = batch(endless(), options)
    await lines.next()
    await sleep(300)
    expect(read).toBeLessThan(300)
    await lines.return(undefined)
    await expect.poll(() => isClosed).toBe(true)
  })

  it('deals each record to exactly one shard', async () => {
    for (const index of [1, 2, 3]) {
      const lines = await collect(batch(articles, { ...options, shard: { index, count: 3 } }))
      expect(lines).toEqual(expected.filter((_, position) => position % 3 === index - 1))
    }
  })

  it('names the document that a method fails on, or with skipBad puts the error in its place', async () => {
    const module = newFile(
      'picky.mjs',
      `export default ({ id }) => { if (id === 'a1') throw new Error('no'); return [0] }`,
    )
    await expect(collect(batch(articles, { module, jobs: 1 }))).rejects.toThrow(`document a1: ${module}: no`)
    const lines = await collect(batch(articles.slice(0, 3), { module, jobs: 1, skipBad: true }))
    expect(lines.map((line) => JSON.parse(line).error)).toEqual([
      undefined,
      `document a1: ${module}: no`,
      undefined,
    ])
  })

  it('keeps a record on one line for readers that also break at U+2028 and U+0085', async () => {
    const text = 'One\u2028two\u0085three \u009b31m.'
    const [line] = await collect(batch([{ id: '1', text, references: [] }], options))
    expect(line).toMatch(/^[ -~]+\n$/)
    expect(JSON.parse(line).text).toBe(text)
  })

  it.each([
    [{ jobs: 0 }, 'jobs must be'],
    [{ shard: { index: 3, count: 2 } }, 'shard must'],
    [{ coherent: true }, 'coherent is a setting of sumo, not of lead'],
    [{ sentences: 1, words: 9 }, 'one limit'],
  ])('refuses %o', async (bad, message) => {
    await expect(collect(batch(articles, { ...options, ...bad }))).rejects.toThrow(message)
  })
})

describe('batchToFile', () => {
  async function unfinished(name = 'out.jsonl') {
    const folder = newFolder()
    const path = join(folder, name)
    await expect(batchToFile(failingAfter(120), path, options)).rejects.toThrow('the disk fell off')
    expect(readdirSync(folder)).toEqual([`${name}.partial`, `${name}.partial.json`])
    return { folder, path }
  }

  it('resumes over a line that was cut off, and leaves only the finished file', async () => {
    const { folder, path } = await unfinished()
    appendFileSync(`${path}.partial`, expected[120] + expected[121].slice(0, 50))
    const counts: number[] = []
    await batchToFile(articles, path, { ...options, sentences: 3, onProgress: (done) => counts.push(done) })
    expect(counts[0]).toBe(121)
    expect(readFileSync(path, 'utf8')).toBe(expected.join(''))
    expect(readdirSync(folder)).toEqual(['out.jsonl'])
  })

  it('resumes into a gzipped file', async () => {
    const { path } = await unfinished('out.jsonl.gz')
    await batchToFile(articles, path, options)
    expect(gunzipSync(readFileSync(path)).toString()).toBe(expected.join(''))
  })

  it('refuses other settings and other input, and keeps the work for the right ones', async () => {
    const { path } = await unfinished()
    await expect(batchToFile(articles, path, { ...options, sentences: 2 })).rejects.toThrow(
      'sentences was 3 and is now 2',
    )
    const edited = articles.with(70, { ...articles[70], text: 'Something else.' })
    for (const input of [edited, articles.slice(0, 50), articles.slice(1)]) {
      await expect(batchToFile(input, path, options)).rejects.toThrow("the input's first 120 records are not")
    }
    let resumed = 0
    await batchToFile(articles, path, { ...options, onResume: (done) => (resumed = done) })
    expect(resumed).toBe(120)
  })

  it('refuses a module that was edited in between', async () => {
    const module = newFile('mine.mjs', 'export default () => [0]')
    const path = join(newFolder(), 'out.jsonl')
    await expect(batchToFile(failingAfter(5), path, { module, jobs: 1 })).rejects.toThrow('the disk')
    writeFileSync(module, 'export default () => [1]')
    await expect(batchToFile(articles, path, { module, jobs: 1 })).rejects.toThrow('the module was')
  })

  it('refuses a damaged or newer run until asked to restart', async () => {
    const { path } = await unfinished()
    truncateSync(`${path}.partial`, 10)
    await expect(batchToFile(articles, path, options)).rejects.toThrow('has been cut short')
    writeFileSync(`${path}.partial.json`, '{"version":2}')
    await expect(batchToFile(articles, path, options)).rejects.toThrow('newer version')
    writeFileSync(`${path}.partial.json`, '{"vers')
    await expect(batchToFile(articles, path, options)).rejects.toThrow('it is damaged')
    await batchToFile(articles.slice(0, 2), path, { ...options, restart: true })
    expect(readFileSync(path, 'utf8')).toBe(expected[0] + expected[1])
  })

  it('leaves nothing behind when it fails before the first record', async () => {
    const folder = newFolder()
    await expect(batchToFile(failingAfter(0), join(folder, 'out.jsonl'), options)).rejects.toThrow('the disk')
    expect(readdirSync(folder)).toEqual([])
  })
})
