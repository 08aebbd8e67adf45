import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { madeUpArticles, toJsonLines } from '@sumo/internal/testing/articles'
import { startServer } from '@sumo/internal/testing/server'
import { evaluate, readExperimentFile, runExperiment } from '@sumo/runner'
import { loadModel, saveModel } from '@sumo/sumo/node'
import { expect, it, onTestFinished, vi } from 'vitest'
import { tinyEncoderFiles } from '../../sumo/test/tiny-encoder'
import { newFolder } from './support'

async function setUp(experiment, files = {}) {
  const folder = newFolder()
  writeFileSync(join(folder, 'corpus.jsonl'), toJsonLines(madeUpArticles(3)))
  const all = { ...files, 'experiment.json': { data: 'corpus.jsonl', test: 'corpus.jsonl', ...experiment } }
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const [stages, warnings] = [[], []]
  const read = () => readExperimentFile(join(folder, 'experiment.json'))
  const options = {
    output: join(folder, 'out'),
    backend: 'wasm',
    jobs: 1,
    onStage: (stage) => stages.push(stage),
    onWarning: (warning) => warnings.push(warning),
  } as const
  return {
    folder,
    stages,
    warnings,
    read,
    run: async (more = {}) => runExperiment(await read(), { ...options, ...more }),
  }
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
  [{ systems: [trained], metrics: 'absent.mjs' }, 'absent.mjs: no such file'],
  [{ systems: [trained], statistics: { correction: 'sidak' } }, 'statistics.correction must be'],
  [{ systems: [trained], statistics: { baseline: 'B' } }, 'experiment.json: baseline must be one of A'],
  [{ systems: [trained], rouge: { flavor: 'latin' } }, /experiment.json: .*flavor must be one of/],
  [{ systems: [trained], length: { words: 'reference', ratio: 0.1 } }, 'length has "ratio"'],
  [{ systems: [{ ...trained, flexible: true }], length: { words: 'reference' } }, 'flexible needs'],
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

const csv = (header) =>
  [
    header,
    ...madeUpArticles(3).map(({ text, references, source }) => `${text},"${references[0]}",${source}`),
  ].join('\n')
const tables = { 'own.csv': csv('Tekst,Kort,Soort'), 'other.csv': csv('Prose,Gist,Kind') }
const fields = { textField: 'Tekst', summaryField: 'Kort', sourceField: 'Soort' }
const first = { name: 'First', method: 'lead' }
const tiny = { model: { width: 8 }, training: { maxSteps: 1 } }

it.each([
  [{ test: 'own.csv' }, /own.csv: no text column .*; name it with "textField"$/],
  [
    { test: 'own.csv', textField: 'Tekst' },
    /name its field with "summaryField" \(RST-DT: give "summaries"\)$/,
  ],
  [{ data: 'own.csv', systems: [trained] }, /name it with "textField"$/],
  [{ test: 'splits' }, /choose one with "split"$/],
  [
    { systems: [{ name: 'A', predictions: 'one.jsonl' }] },
    /; "common": true scores the documents that all share$/,
  ],
])('advises a key of its file, and no flag, for %j', async (experiment, advice) => {
  const record = { id: 'a0', text: 'One.', summary: 'One.' }
  const files = { ...tables, 'one.jsonl': record, 'splits/train.jsonl': record, 'splits/test.jsonl': record }
  await expect((await setUp({ systems: [first], ...experiment }, files)).run()).rejects.toThrow(advice)
})

it('advises the key of the flavour, and takes it', async () => {
  const files = { 'corpus.jsonl': { text: 'Пёс лает.', summary: 'Пёс лает.' } }
  const { run, warnings } = await setUp({ systems: [first] }, files)
  await run()
  expect(warnings).toEqual([expect.stringMatching(/use "rouge": \{ "flavor": "unicode" \}$/)])
  const unicode = await setUp({ systems: [first], rouge: { flavor: 'unicode' } }, files)
  expect((await unicode.run()).rows[0].rouge1.f1.mean).toBe(1)
})

it("reads every corpus by the file's fields, but for a training file or an entry that has its own", async () => {
  const others = { textField: 'Prose', summaryField: 'Gist', sourceField: 'Kind' }
  const systems = [first, { name: 'A', train: tiny }, { name: 'B', train: 'b.json' }]
  const { run } = await setUp(
    { ...fields, data: 'own.csv', test: ['own.csv', { path: 'other.csv', ...others }], systems },
    { ...tables, 'b.json': { ...tiny, ...others, data: 'other.csv' } },
  )
  const { rows, sources } = await run()
  expect(sources).toEqual(['north', 'south'])
  const [lead, a, b] = rows.slice(-3)
  const expected = await evaluate(madeUpArticles(3), { systems: [first], jobs: 1 })
  expect(lead).toMatchObject({ documents: 6, words: expected.rows.at(-1).words })
  expect(lead.rouge2.f1.mean).toBeCloseTo(expected.rows.at(-1).rouge2.f1.mean, 12)
  expect(b.rouge1).toEqual(a.rouge1)
})

it('scores as evaluate does, with metrics, statistics and the length of the reference', async () => {
  const statistics = { correction: 'holm', baseline: 'All', measure: 'recall', samples: 50 } as const
  const systems = [first, { name: 'All', module: 'all.mjs' }, { name: 'Best', method: 'oracle' }]
  const files = {
    'all.mjs': 'export default ({ sentences }) => [...sentences.keys()]',
    'letters.mjs': 'export default ({ summary }) => summary.length',
  }
  const length = { words: 'reference' } as const
  const { folder, run, stages } = await setUp(
    { systems, statistics, length, metrics: ['letters.mjs'] },
    files,
  )
  const { rows, signature } = await evaluate(madeUpArticles(3), {
    ...statistics,
    ...length,
    systems: systems.with(1, { name: 'All', module: join(folder, 'all.mjs') }),
    metrics: [join(folder, 'letters.mjs')],
    jobs: 1,
  })
  expect(signature).toMatch(/words:reference.metric:letters@\w+.over-limit:All.*correction:holm/)
  for (const stage of ['Best: scoring', 'Best: scored already']) {
    expect(await run()).toMatchObject({ rows, signature })
    expect(stages.at(-1)).toBe(stage)
  }
  writeFileSync(join(folder, 'letters.mjs'), `${files['letters.mjs']} + 1`)
  await run()
  expect(stages.at(-1)).toBe('Best: scoring')
})

it("gives a file's length as a limit that any method takes", async () => {
  const lengthOf = async (length) => (await setUp({ systems: [first], length })).read()
  expect((await lengthOf({ words: 20 })).length).toEqual({ words: 20 })
  const { length, referenceLength } = await lengthOf({ words: 'reference' })
  expect([length, referenceLength]).toEqual([{}, true])
})

it("tells of an encoder's download, and needs none for finished work", async () => {
  const files = tinyEncoderFiles()
  const { origin, requests } = await startServer(onTestFinished, (response, _index, { url }) => {
    const content = files[url.replace('/team/tiny/resolve/main/', '')]
    response.writeHead(content ? 200 : 404).end(content)
  })
  vi.stubEnv('HF_ENDPOINT', origin)
  vi.stubEnv('HF_TOKEN', '')
  onTestFinished(() => void vi.unstubAllEnvs())
  const train = { model: { encoder: 'team/tiny' }, training: { epochs: 1 } }
  const { folder, run } = await setUp({ systems: [{ name: 'A', train }] })
  const download = { onStart: vi.fn() }
  const runWithEmptyCache = () => {
    vi.stubEnv('SUMO_CACHE', newFolder())
    return run({ download })
  }
  await runWithEmptyCache()
  expect(download.onStart.mock.calls).toMatchObject([[{ name: 'team/tiny' }]])

  const asked = requests.length
  await runWithEmptyCache()
  expect(requests).toHaveLength(asked)

  rmSync(join(folder, 'out/scores'), { recursive: true })
  await runWithEmptyCache()
  expect(download.onStart).toHaveBeenCalledTimes(2)
})

it("takes the mean of a metric over a trained system's seeds", async () => {
  const files = { 'letters.mjs': 'export default ({ summary }) => summary.length' }
  const mean = async (seeds) => {
    const systems = [
      {
        name: 'A',
        train: { ...tiny, preset: 'paper', model: { width: 8, heads: 2, layers: 1, hiddenWidth: 8 } },
      },
    ]
    const { run } = await setUp({ systems, seeds, metrics: 'letters.mjs' }, files)
    return (await run()).rows.at(-1).metrics.letters.mean
  }
  const [one, two] = [await mean([1]), await mean([2])]
  expect(one).not.toBe(two)
  expect(await mean([1, 2])).toBeCloseTo((one + two) / 2, 10)
})
