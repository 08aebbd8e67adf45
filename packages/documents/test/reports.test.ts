// Small files with the traits of bug reports against other readers and splitters. The expectations are model-labelled.
import { readFileSync } from 'node:fs'
import { parseDocument } from '@sumo/documents'
import { summarize } from '@sumo/sumo'
import { unwrap } from '@sumo/text'
import { expect, it } from 'vitest'

const read = (name: string) => readFileSync(new URL(`fixtures/reports/${name}`, import.meta.url))
const rows = read('index.jsonl')
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
const bare = (text: string) => text.replace(/\s/g, '')

it.each(rows)('reads and summarizes $file', async (row) => {
  const { holds = [], lacks = [], neverPicked = [], neverAlone = [], neverTogether, flags = [] } = row
  const length = flags.length > 0 ? { [flags[0].slice(2)]: Number(flags[1]) } : {}
  const { text, summary, units } = await summarize(
    await parseDocument(read(row.file), { name: row.file }),
    length,
  )
  const texts = units.map((unit) => unwrap(unit.text))

  expect(summary).not.toBe('')
  if (row.units) expect(texts).toEqual(row.units)
  for (const held of holds) expect(texts.map(bare)).toContainEqual(expect.stringContaining(bare(held)))
  for (const lacked of lacks) expect(text).not.toContain(lacked)
  for (const unwanted of neverPicked) expect(summary).not.toContain(unwanted)
  for (const fragment of neverAlone) expect(summary.split('\n')).not.toContain(fragment)
  if (neverTogether)
    expect(texts.filter((unit) => neverTogether.every((each) => unit.includes(each)))).toEqual([])
  if (row.shorter) expect(summary.length).toBeLessThan(0.8 * text.length)
})
