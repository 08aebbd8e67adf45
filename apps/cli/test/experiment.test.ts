import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpArticles } from '@sumo/internal/testing/articles'
import { writeMadeUpGum } from '@sumo/internal/testing/treebank'
import { loadModel, saveModel } from '@sumo/sumo/node'
import { expect, test } from 'vitest'
import { expectFailure, folderWith, outputOf, sumo } from './support'

const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
const articles = madeUpArticles(12)
const tested = articles.slice(6)
const experiment = {
  data: 'train.jsonl',
  test: 'test.jsonl',
  seeds: [1, 2],
  length: { sentences: 1 },
  systems: [
    { name: 'First', method: 'lead' },
    {
      name: 'Tiny',
      train: { model: { width: 8, selection: 'top-k' }, training: { epochs: 1, learningRate: 0 } },
    },
    { name: 'Copied', predictions: 'copied.jsonl' },
  ],
}
const files = {
  'train.jsonl': lines(articles.slice(0, 6)),
  'test.jsonl': lines(tested),
  'copied.jsonl': lines(tested.map(({ id, references }) => ({ id, summary: references[0] }))),
  'small.json': JSON.stringify(experiment),
}
const RUN = ['experiment', 'small.json', '--backend', 'wasm', '--jobs', '1']
const rouge1 = (json) =>
  Object.fromEntries(
    JSON.parse(json)
      .rows.filter(({ source }) => source === 'all')
      .map((row) => [row.system, row.rouge1.f1.mean]),
  )

test('the table is the mean over the seeds, and a second run redoes only what changed', async () => {
  const cwd = folderWith(files)
  const table = () => rouge1(readFileSync(join(cwd, 'runs', 'small', 'table.json'), 'utf8'))
  expect(await outputOf(RUN, { cwd })).toContain('seeds:1,2')
  const first = table()
  const models = [1, 2].flatMap((seed) => ['--model', join('runs', 'small', 'tiny', `seed-${seed}`)])
  const evaluate = [
    'evaluate',
    'test.jsonl',
    '--method',
    'lead,sumo',
    ...models,
    '--sentences',
    '1',
    '--format',
    'json',
    '--jobs',
    '1',
  ]
  const apart = rouge1(await outputOf(evaluate, { cwd }))
  expect(apart['seed-1']).not.toBe(apart['seed-2'])
  expect(first).toEqual({
    First: apart.lead,
    Tiny: expect.closeTo((apart['seed-1'] + apart['seed-2']) / 2, 12),
    Copied: 1,
  })

  writeFileSync(join(cwd, 'copied.jsonl'), lines(tested.map(({ id }) => ({ id, summary: 'Zzz.' }))))
  const { stderr } = await sumo(RUN, { cwd })
  expect(stderr.match(/.*: scor.*/g)).toEqual([
    'First: scored already',
    'Copied: scoring',
    'Tiny, seed 1: scored already',
    'Tiny, seed 2: scored already',
  ])
  expect(table()).toEqual({ ...first, Copied: 0 })
})

test('a mistake in the file is named before anything runs', async () => {
  const cwd = folderWith({
    ...files,
    'small.json': JSON.stringify({ ...experiment, systems: [{ name: 'A', metod: 'lead' }] }),
  })
  await expectFailure(RUN, 1, 'small.json: systems[0] has "metod"', { cwd })
})

test('experiments share the models of a training file, and one of them measures trees', async () => {
  const tiny = { name: 'Tiny', train: 'tiny.json' }
  const chains = ['previous', 'next', 'parser'].map((tree) => ({ name: tree, tree }))
  const cwd = folderWith({
    ...files,
    'tiny.json': JSON.stringify({ data: 'train.jsonl', model: { width: 8 }, training: { epochs: 1 } }),
    'small.json': JSON.stringify({ test: 'test.jsonl', systems: [tiny] }),
    'five.jsonl': lines([
      {
        id: 'a',
        text: 'It rained. The river rose. A bridge fell. Nobody was hurt. Repairs began.',
        references: ['It rained.'],
      },
    ]),
    'trees.json': JSON.stringify({ test: 'five.jsonl', against: 'parser', systems: [tiny, ...chains] }),
  })
  expect((await sumo(RUN, { cwd })).stderr).toContain('Tiny, seed 1: training')
  const { stderr, stdout } = await sumo(RUN.with(1, 'trees.json'), { cwd })
  expect(stderr).toContain('Tiny, seed 1: trained already')
  expect(stdout).toContain('Edge agreement')
  const { rows } = JSON.parse(readFileSync(join(cwd, 'runs', 'trees', 'table.json'), 'utf8'))
  const means = rows.map(({ system, ...measures }) => [
    system,
    Object.fromEntries(Object.entries(measures).map(([name, { mean }]) => [name, mean])),
  ])
  expect(Object.fromEntries(means)).toMatchObject({
    previous: { projective: 1, height: 5, busiestHead: 0.2, previous: 0.8, roots: 0.2 },
    next: { projective: 1, height: 5, previous: 0 },
    parser: { agreement: 1 },
  })

  writeFileSync(join(cwd, 'train.jsonl'), lines(articles.slice(1, 6)))
  expect((await sumo(RUN, { cwd })).stderr).toMatch(
    /tiny.seed-1: cannot resume: the training or validation data/,
  )
})

test('a finished model is not passed over once its teacher, trees or validation data have changed in place', async () => {
  const train = { data: 'train.jsonl', validation: 'validation.jsonl', teacher: 'teacher', trees: 'gum' }
  const cwd = folderWith({
    ...files,
    'validation.jsonl': lines(tested.slice(0, 2)),
    'small.json': JSON.stringify({
      test: 'test.jsonl',
      systems: [{ name: 'A', train: { ...train, model: { width: 8 }, training: { maxSteps: 1 } } }],
    }),
  })
  writeMadeUpGum(join(cwd, 'gum'))
  const teacher = await loadModel('default')
  await saveModel(join(cwd, 'teacher'), teacher)
  await outputOf(RUN, { cwd })
  const refuses = async () => expect((await sumo(RUN, { cwd })).stderr).toContain('cannot resume')
  const whileChanged = async (name, change) => {
    const before = readFileSync(join(cwd, name), 'utf8')
    writeFileSync(join(cwd, name), change(before))
    await refuses()
    writeFileSync(join(cwd, name), before)
  }
  await whileChanged('validation.jsonl', () => lines(tested.slice(2, 4)))
  await whileChanged('gum/splits/train.txt', (ids) => ids.replace(/.*\n/, ''))
  expect((await sumo(RUN, { cwd })).stderr).toContain('trained already')
  teacher.weights.get('terms.table').data[0] += 1
  await saveModel(join(cwd, 'teacher'), teacher)
  await refuses()
})
