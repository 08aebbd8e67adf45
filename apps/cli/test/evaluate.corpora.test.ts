import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Evaluation, EvaluationRow } from '@sumo/runner'
import { expect, it } from 'vitest'
import { expectFailure, outputOf, parseLines } from './support'

const data = (path: string) => join(process.env.SUMO_DATA!, path)
const TEST_FULL = data('cnn-dailymail/test-full.jsonl.gz')
const system = (name: string) => ['--predictions', data(`cnn-dailymail/systems/${name}.jsonl.gz`)]

const evaluate = async (...parameters: string[]): Promise<Evaluation> =>
  JSON.parse(await outputOf(['evaluate', ...parameters, '--format', 'json']))
const figures = (row: EvaluationRow) => [row.rouge1, row.rouge2, row.rougeLsum].map(({ f1 }) => 100 * f1.mean)

it("gives See et al.'s published figures, and LEAD-3's, on the whole test set", async () => {
  const { rows } = await evaluate(TEST_FULL, '--method', 'lead', ...system('see-2017'))
  expect(rows.map(({ documents }) => documents)).toEqual([1093, 1093, 10397, 10397, 11490, 11490])
  const [lead, see] = rows.slice(-2)
  expect(figures(see).map((figure) => figure.toFixed(2))).toEqual(['39.53', '17.28', '36.38'])
  // LEAD-3 depends on where the sentences are split, so it is held to within 0.05.
  expect(figures(lead)).toEqual([40.36, 17.57, 36.59].map((figure) => expect.closeTo(figure, 1)))
  expect(see.difference?.rouge1.pValue).toBeLessThan(0.01)
})

it('scores systems that cover 100 documents only when asked for the common ones', async () => {
  const line = [TEST_FULL, '--method', 'lead', ...system('refresh'), ...system('matchsum'), '--no-by-source']
  await expectFailure(['evaluate', ...line], 1, 'no prediction for 11390 of 11490 documents')
  const { rows } = await evaluate(...line, '--common')
  expect(rows.map((row) => [row.documents, figures(row)[0].toFixed(1)])).toEqual([
    [100, '41.4'],
    [100, '40.7'],
    [100, '46.1'],
  ])
})

it("prepares other tools' files for training", async () => {
  const files = readdirSync(data('formats/corpora')).map((name) => data(`formats/corpora/${name}`))
  const records = parseLines(await outputOf(['prepare', ...files]))
  expect(records.length).toBeGreaterThan(files.length)
  for (const { sentences, labels } of records) {
    expect(labels).toHaveLength(sentences.length)
    expect([1, 2, 3]).toContain(labels.filter(Boolean).length)
  }
})
