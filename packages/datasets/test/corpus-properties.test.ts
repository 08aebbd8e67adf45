import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { readPredictions } from '@sumo/datasets'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { archiveOf, examplesOf, fileOf, fixture, jsonLines, nitf, readAll, story } from './corpus-support'

const settings = { seed: 2019, numRuns: 80 }
const records = [1, 2, 3].map((id) => ({
  id,
  text: `Café ${id}, "open".\nIt’s late.`,
  summary: 'Open.\nLate.',
}))
const quote = (cell: unknown) => `"${String(cell).replaceAll('"', '""')}"`
const table = (rows: object[], delimiter: string) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(quote).join(delimiter)}\n`)
    .join('')
const stories = { 'cnn/a.story': story('One.', 'Point'), 'cnn/b.story': story('Two.', 'Point') }

const samples: [string, string | Buffer][] = [
  ['corpus.jsonl', jsonLines(records)],
  ['corpus.jsonl.gz', gzipSync(jsonLines(records))],
  ['utf16.jsonl', Buffer.from(`\ufeff${jsonLines(records)}`, 'utf16le')],
  ['prepared.jsonl', readFileSync(fixture('prepared-v1.jsonl'))],
  [
    'bertsum.json',
    JSON.stringify([{ src: [['a', '.'], ['b']], tgt: [['a']], label: [1] }, ...records], null, 1),
  ],
  ['corpus.csv', table(records, ',')],
  ['corpus.tsv', table(records, '\t')],
  ['corpus.source', 'One.\nTwo.\n'],
  ['a.story', stories['cnn/a.story']],
  ['stories.tar', readFileSync(archiveOf(stories, false))],
  ['stories.tgz', readFileSync(archiveOf(stories))],
  ['1.xml', nitf(1, 2007, 'word '.repeat(50))],
  ['snappy.parquet', readFileSync(fixture('snappy.parquet'))],
  ['lists.parquet', readFileSync(fixture('lists.parquet'))],
]

/** Up to three splices, of any bytes or of those that mean something to a parser, and perhaps a cut. */
function damaged(original: Buffer) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"\\{}[],\t\r\n<>&\0')))
  const place = fc.noBias(fc.nat(original.length))
  const splice = fc.tuple(place, fc.array(byte, { maxLength: 4 }), fc.option(fc.nat(8), { freq: 2 }))
  return fc
    .tuple(fc.array(splice, { minLength: 1, maxLength: 3 }), place, fc.nat(4))
    .map(([splices, end, die]) => {
      const bytes = [...original]
      for (const [start, added, removed] of splices) bytes.splice(start, removed ?? added.length, ...added)
      return Buffer.from(die === 1 ? bytes.slice(0, end) : bytes)
    })
}

function expectClear(message: string, file: string) {
  expect(message.startsWith(file), message).toBe(true)
  expect(message).not.toMatch(/\p{Cc}/u)
  if (!message.includes('Parquet'))
    expect(message).not.toMatch(/Cannot read|is not a function|is not iterable/)
}

describe('damaged input gives sound examples or one line that names the file', () => {
  it.each(samples)('%s', async (name, content) => {
    const property = fc.asyncProperty(damaged(Buffer.from(content)), async (bytes) => {
      const file = fileOf(name, bytes)
      const report = (error: Error) => expectClear(error.message, file)
      const result = await readAll(file, { skipBad: true }).catch(report)
      if (/json|sv$/.test(name)) await readPredictions(file).catch(report)
      if (!result) return
      expect(result.examples.length + result.skipped.length).toBeGreaterThan(0)
      for (const { message } of result.skipped) expectClear(message, file)
      for (const { text, sentences = [], labels } of result.examples) {
        expect(text.trim()).not.toBe('')
        expect(sentences.every(({ start, end }) => start <= end && end <= text.length)).toBe(true)
        if (labels) expect(labels).toHaveLength(sentences.length)
      }
    })
    // Each Parquet file starts a thread.
    await fc.assert(property, name.endsWith('.parquet') ? { ...settings, numRuns: 12 } : settings)
  })
})

describe('any text comes back as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a é語😀"\\{}[],;|\t\n') }).map((middle) => `A${middle}.`)
  const rows = fc.array(fc.record({ id: fc.nat().map(String), text }), { minLength: 1, maxLength: 5 })

  it.each([
    ['JSON Lines', jsonLines],
    ['a JSON array', (items: object[]) => JSON.stringify(items, null, 1)],
    ['CSV', (items: object[]) => table(items, ',')],
    ['TSV', (items: object[]) => table(items, '\t')],
  ])('from %s', async (_, write) => {
    const property = fc.asyncProperty(rows, async (items) => {
      expect(await examplesOf(fileOf('corpus', write(items)))).toEqual(
        items.map((item) => ({ ...item, references: [] })),
      )
    })
    await fc.assert(property, settings)
  })
})
