import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { stem } from '@sumo/rouge-oracle'
import { expect, it } from 'vitest'
import { COLUMNS, disagreements, parseLines } from './scored-pairs'

const read = (name: string) =>
  gunzipSync(readFileSync(join(process.env.SUMO_DATA!, 'rouge', name))).toString()

it.each(Object.entries(COLUMNS))('gives the scores of %s on 300 news summaries', (column, options) => {
  const pairs = parseLines(read('news-pairs.jsonl.gz'))
  expect(pairs).toHaveLength(300)
  expect(disagreements(pairs, column, options)).toEqual([])
})

it('stems 42,149 words as both scorers do', () => {
  const [, ...lines] = read('stems.tsv.gz').trim().split('\n')
  const rows = lines.map((line) => line.split('\t'))
  expect(rows).toHaveLength(42_149)
  expect(
    rows.filter(([word, perl, google]) => stem(word) !== perl || stem(word, 'google') !== google),
  ).toEqual([])
})
