import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { readPredictions } from '@sumo/datasets'
import { describe, expect, it } from 'vitest'
import { examplesOf, readAll } from './corpus-support'

const data = (...parts: string[]) => join(process.env.SUMO_DATA!, ...parts)
const recordsOf = (path: string) =>
  gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const lines = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

describe('files that other tools wrote', () => {
  it('reads every story, with its highlights and source', async () => {
    const { examples, skipped } = await readAll(data('formats/story'))
    const count = (source: string) => readdirSync(data('formats/story', source)).length
    expect(examples.length + skipped.length).toBe(count('cnn') + count('dailymail'))
    for (const { id, source, text, references } of examples) {
      const content = readFileSync(data('formats/story', source!, `${id}.story`), 'utf8').replaceAll(
        '\r\n',
        '\n',
      )
      const [article, ...highlights] = content
        .replace(/[^\S\n]+$/gm, '')
        .split('@highlight')
        .map((part) => part.trim())
      expect({ text, references }).toEqual({ text: article, references: [highlights.join('\n')] })
    }
  })

  it('reads the Kaggle CSV as the same documents in JSON Lines', async () => {
    const train = new Map(
      recordsOf(data('cnn-dailymail/train.jsonl.gz')).map((record) => [record.id, record]),
    )
    const examples = await examplesOf(data('formats/corpora/kaggle-train-sample.csv'))
    expect(examples).toHaveLength(100)
    // The training sample keeps four of them in another form, and gives two of the ids to other articles.
    const shared = examples.filter(({ id, text }) => train.get(id).article === text)
    expect(shared).toHaveLength(94)
    for (const { id, references } of shared) {
      expect(references).toEqual([lines(train.get(id).highlights).join('\n')])
    }
  })

  it('keeps the sentences of BertSum and the labels of fastNLP', async () => {
    const bertsum = data('formats/corpora/bertsum-cnndm_sample.train.0.json')
    const lengths = JSON.parse(readFileSync(bertsum, 'utf8')).map(({ src, tgt }: Record<string, []>) => [
      src.length,
      tgt.length,
    ])
    expect(
      (await examplesOf(bertsum)).map(({ sentences, references }) => [
        sentences!.length,
        lines(references[0]).length,
      ]),
    ).toEqual(lengths)
    const [{ labels }] = await examplesOf(data('formats/corpora/fastnlp-text-summary-label.jsonl'))
    expect(labels!.flatMap((label, index) => (label ? [index] : []))).toEqual([1, 19, 25])
  })

  it('finds a text and a reference in every record of every file', async () => {
    for (const name of readdirSync(data('formats/corpora'))) {
      const { examples, skipped } = await readAll(data('formats/corpora', name))
      expect(skipped).toEqual([])
      expect(examples.every(({ text, references }) => text.length > 200 && references.length === 1)).toBe(
        true,
      )
    }
  })
})

describe('whole corpora', () => {
  it('changes no reference or prediction of the official test set, whose order is the official one', async () => {
    const records = recordsOf(data('cnn-dailymail/test-full.jsonl.gz'))
    const idLists = data('cnn-dailymail/official-test-ids.tsv.gz')
    const examples = await examplesOf(data('cnn-dailymail:test-full'), { idLists })
    expect(examples.map(({ id, references }) => [id, references[0]])).toEqual(
      records.map(({ id, highlights }) => [id, lines(highlights).join('\n')]),
    )
    for (const name of readdirSync(data('cnn-dailymail/systems'))) {
      const path = data('cnn-dailymail/systems', name)
      const summaries = new Map(recordsOf(path).map(({ id, summary }) => [id, lines(summary).join('\n')]))
      expect(await readPredictions(path)).toEqual({ matchBy: 'id', summaries })
    }
  })

  it.each([
    ['cnn-dailymail', [2241, 631, 1496]],
    ['scitldr', [1971, 615, 618]],
    ['scisummnet', [644, 85, 177]],
  ])('reads the splits of %s', async (name, counts) => {
    const sizes = ['train', 'validation', 'test'].map(
      async (split) => (await examplesOf(data(name), { split })).length,
    )
    expect(await Promise.all(sizes)).toEqual(counts)
  })
})
