import { readFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { readRstTree, readTreebank } from '@sumo/datasets'
import {
  parseDiscourse,
  scoreSegmentation,
  segmentDiscourse,
  summarizeByDiscourse,
  toDependencies,
} from '@sumo/discourse-parser'
import { scratchFolder } from '@sumo/internal/testing/articles'
import { countWords } from '@sumo/text'
import { afterAll, expect, it } from 'vitest'
import { listCorpusFiles } from '../../datasets/src/rst/corpus-files'

const data = (...parts: string[]) => join(process.env.SUMO_DATA!, ...parts)
const examples = await readTreebank(data('gum'))
const dev = examples.filter(({ split }) => split === 'dev')
const files = new Map((await listCorpusFiles(data('gum/gum.tar.xz'))).map((file) => [file.base, file]))
const scratch = scratchFolder(afterAll)
const linesOf = (text: string) => text.trim().split('\n')

async function treeIn(name: string) {
  await writeFile(join(scratch, name), await files.get(name)!.read())
  return (await readRstTree(join(scratch, name))).tree
}

it('reads the splits and the human summaries', async () => {
  expect(
    ['train', 'dev', 'test'].map((split) => examples.filter((example) => example.split === split).length),
  ).toEqual([177, 30, 30])
  const expected = linesOf(await files.get('human-summaries.jsonl')!.read()).map((line) => JSON.parse(line))
  expect(
    Object.fromEntries(
      examples.map(({ id, references }) => [id, references.map((text) => text.replaceAll('\n', ' '))]),
    ),
  ).toEqual(Object.fromEntries(expected.map(({ doc, summaries }) => [doc, summaries])))
  for (const [id, , , , , , licence] of linesOf(await files.get('documents.tsv')!.read())
    .slice(1)
    .map((line) => line.split('\t'))) {
    expect(examples.find((example) => example.id === id)!.nonCommercial, id).toBe(licence.includes('-NC'))
  }
})

it.each(['rs4', 'dis', 'rsd'])(
  'converts .%s files by all four schemes as independent tools do',
  async (format) => {
    const expected = linesOf(readFileSync(data('gum/expected-heads.jsonl'), 'utf8')).map((line) =>
      JSON.parse(line),
    )
    expect(expected).toHaveLength(120)
    for (const { doc, scheme, heads } of expected) {
      expect(toDependencies(await treeIn(`${doc}.${format}`), scheme).heads, `${doc} ${scheme}`).toEqual(
        heads,
      )
    }
  },
)

it('gives the heads and relations of every .rsd file by li, from .rs4 and .dis', async () => {
  for (const { id, tree } of examples) {
    const rows = linesOf(await files.get(`${id}.rsd`)!.read()).map((line) => line.split('\t'))
    const expected = {
      heads: rows.map((row) => Number(row[6]) - 1),
      relations: rows.map((row) => row[7].replace(/_[rm]$/, '').toLowerCase()),
      multinuclear: rows.map((row) => row[7].endsWith('_m')),
    }
    expect(toDependencies(tree, 'li'), id).toEqual(expected)
    expect(toDependencies(await treeIn(`${id}.dis`), 'li'), id).toEqual(expected)
  }
})

it('segments the raw development texts with an F1 of at least 85', async () => {
  let [shared, total] = [0, 0]
  for (const { text, edus } of dev) {
    const counts = scoreSegmentation(await segmentDiscourse(text), edus)
    shared += counts.shared
    total += counts.predicted + counts.gold
  }
  expect((2 * shared) / total).toBeGreaterThanOrEqual(0.85)
})

it('keeps to the budget and to the tree on every development text', async () => {
  for (const { id, text } of dev) {
    const { summary, units } = await summarizeByDiscourse(text, { words: 60 })
    expect(countWords(summary), id).toBeGreaterThan(0)
    expect(countWords(summary), id).toBeLessThanOrEqual(60)
    expect(
      units.filter(({ selected, head }) => selected && head >= 0 && !units[head].selected),
      id,
    ).toEqual([])
  }
})

it('parses a text the same whatever the tagger has seen before', async () => {
  const first = []
  for (const { text } of examples.slice(0, 20)) first.push(await parseDiscourse(text))
  for (const [index, { text }] of examples.slice(0, 20).entries())
    expect(await parseDiscourse(text)).toEqual(first[index])
})
