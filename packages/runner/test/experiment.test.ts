import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { madeUpArticles, toJsonLines } from '@sumo/internal/testing/articles'
import { readExperimentFile, runExperiment } from '@sumo/runner'
import { loadModel, saveModel } from '@sumo/sumo/node'
import { expect, it } from 'vitest'
import { newFolder } from './support'

async function setUp(experiment, files = {}) {
  const folder = newFolder()
  writeFileSync(join(folder, 'corpus.jsonl'), toJsonLines(madeUpArticles(3)))
  const all = { ...files, 'experiment.json': { data: 'corpus.jsonl', test: 'corpus.jsonl', ...experiment } }
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), JSON.stringify(content))
  }
  const stages = []
  const read = () => readExperimentFile(join(folder, 'experiment.json'))
  const options = {
    output: join(folder, 'out'),
    backend: 'wasm',
    jobs: 1,
    onStage: (stage) => stages.push(stage),
  } as const
  return { folder, stages, read, run: async () => runExperiment(await read(), options) }
}

const trained = { name: 'A', train: {} }
const attention = { name: 'B', train: { model: { structure: 'attention' } } }

it.each([
  [{ systems: [trained, { name: 'B', predictions: 'absent.jsonl' }] }, 'absent.jsonl: no such file'],
  [{ systems: [trained, { name: 'B', model: 'absent' }] }, 'absent: no such folder'],
  [{ systems: [trained, { name: 'B', train: { data: 'absent.jsonl' } }] }, 'absent.jsonl: no such file'],
  [
    { systems: [{ ...trained, flexible: true }], length: { words: 20 } },
    '"A" could not be scored: flexible needs',
  ],
  [
    { systems: [trained, { ...attention, coherent: true }] },
    '"B" could not be scored: coherent needs a tree',
  ],
  [{ systems: [trained, attention], against: 'parser' }, '"B" gives no tree'],
  [{ systems: [{ name: 'A', train: { training: { seed: 7 } } }] }, 'list it in "seeds"'],
  [{ systems: [{ name: 'A', coherent: 'yes' }] }, 'systems[0].coherent must be boolean, not "yes"'],
  [{ systems: [{ name: 'A', train: { data: ['a', 7] } }] }, 'systems[0].train.data[1] must be a path'],
  [{ systems: [{ method: 'lead' }] }, 'systems[0] needs "name"'],
  [{ systems: [trained], seeds: [1, 1] }, 'seeds must list different whole numbers'],
  [{ systems: [trained], split: 'train' }, 'split must be ("validation" | "test")'],
  [{ systems: [trained], data: [] }, '"A" has no "data"'],
  [{ systems: ['a', 'b'].map((name) => ({ name, train: `${name}/run.json` })) }, 'share a name'],
])('refuses %j before any training', async (experiment, cause) => {
  const { run, stages } = await setUp(experiment, { 'a/run.json': {}, 'b/run.json': { model: { width: 8 } } })
  await expect(run()).rejects.toThrow(cause)
  expect(stages.join()).not.toContain('training')
})

it("finds a training file's corpora from its own folder, and gives it the experiment's where it names none", async () => {
  const systems = ['own', 'bare'].map((name) => ({ name, train: `recipes/${name}.json` }))
  const files = { 'recipes/own.json': { data: 'mine.jsonl' }, 'recipes/bare.json': {} }
  const { folder, read } = await setUp({ systems, validation: 'held.jsonl' }, files)
  const validation = [join(folder, 'held.jsonl')]
  expect((await read()).systems).toMatchObject([
    { train: { data: [join(folder, 'recipes', 'mine.jsonl')], validation } },
    { train: { data: [join(folder, 'corpus.jsonl')], validation } },
  ])
})

it('takes "validation": [] for no validation, inline and in a training file alike', async () => {
  const train = { validation: [] }
  const systems = [
    { name: 'A', train },
    { name: 'B', train: 'none.json' },
  ]
  const { read } = await setUp({ systems, validation: 'held.jsonl' }, { 'none.json': train })
  expect((await read()).systems).toMatchObject([{ train }, { train }])
})

it('fine-tunes, and notices when the model that it started from has changed', async () => {
  const train = { from: 'start', training: { maxSteps: 1, learningRate: 0 } }
  const { folder, run } = await setUp({
    systems: [
      { name: 'Tuned', train },
      { name: 'Bundled', method: 'sumo' },
    ],
  })
  const start = await loadModel('default')
  await saveModel(join(folder, 'start'), start)
  const [tuned, bundled] = (await run()).rows.slice(-2)
  expect([tuned.system, tuned.rouge1]).toEqual(['Tuned', bundled.rouge1])
  start.weights.get('terms.table').data[0] += 1
  await saveModel(join(folder, 'start'), start)
  await expect(run()).rejects.toThrow('the model to fine-tune has changed')
})
