import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { rouge } from '@sumo/rouge-oracle'
import { lead } from '@sumo/selection'
import { createSummarizer, summarize } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { loadEncoder } from '@sumo/sumo/pretrained'
import { expect, test } from 'vitest'

const read = (split) =>
  gunzipSync(readFileSync(join(process.env.SUMO_DATA!, 'cnn-dailymail', `${split}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

async function meanRouge(records, method) {
  const sums = { rouge1: 0, rouge2: 0, rougeLsum: 0 }
  for (const { article, highlights } of records) {
    const scores = rouge((await method(article)).summary, highlights)
    for (const metric in sums) sums[metric] += (100 * scores[metric].f1) / records.length
  }
  return sums
}

test.each([
  ['cnn', 2],
  ['dailymail', 1],
])('on %s the bundled model leads LEAD-3 by %d ROUGE-1, and trails it on nothing', async (source, margin) => {
  const records = read('test').filter((record) => record.source === source)
  const [ours, baseline] = [await meanRouge(records, summarize), await meanRouge(records, lead)]
  expect(ours.rouge1 - baseline.rouge1).toBeGreaterThanOrEqual(margin)
  expect(ours.rouge2).toBeGreaterThanOrEqual(baseline.rouge2)
  expect(ours.rougeLsum).toBeGreaterThanOrEqual(baseline.rougeLsum)
})

test('on the whole test set it reaches 41.5 ROUGE-1', async () => {
  expect((await meanRouge(read('test-full'), summarize)).rouge1).toBeGreaterThanOrEqual(41.5)
})

// People hang 38% of sentences on the one before, but a parser that is unsure does best to hang more there.
test.each([
  ['default', 75],
  ['news', 60],
])('the trees of %s are neither stars nor chains', async (name, mostOnPrevious) => {
  const { summarize } = await createSummarizer({ model: await loadModel(name) })
  const records = read('validation')
  let [onBusiest, onPrevious] = [0, 0]
  for (const { article } of records) {
    const heads = (await summarize(article)).units.map(({ head }) => head)
    const share = (isCounted) => (100 * heads.filter(isCounted).length) / heads.length / records.length
    onBusiest += Math.max(...heads.map((_, unit) => share((head) => head === unit)))
    onPrevious += share((head, unit) => head >= 0 && head === unit - 1)
  }
  console.log(
    `On the busiest head: ${onBusiest.toFixed(1)}%. On the sentence before: ${onPrevious.toFixed(1)}%.`,
  )
  expect(onBusiest).toBeLessThan(40)
  expect(onPrevious).toBeLessThan(mostOnPrevious)
})

test('the minilm model fetches its encoder by name, and leads LEAD-3', async () => {
  const model = await loadModel('minilm')
  const summarizer = await createSummarizer({ model, encoder: await loadEncoder(model.config.encoder) })
  const records = read('validation').slice(0, 100)
  const [ours, baseline] = [await meanRouge(records, summarizer.summarize), await meanRouge(records, lead)]
  expect(ours.rouge1).toBeGreaterThan(baseline.rouge1)
})
