import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readCorpusEntries } from '@sumo/datasets'
import { madeUpArticles, toJsonLines } from '@sumo/internal/testing/articles'
import { bootstrapMean, rouge, wilcoxon } from '@sumo/rouge-oracle'
import {
  type Corpus,
  evaluate,
  type EvaluateOptions,
  mergeScores,
  type System,
  writeScores,
} from '@sumo/runner'
import { lead } from '@sumo/selection'
import { describe, expect, it } from 'vitest'
import { newFile, newFolder } from './support'

const articles = madeUpArticles(40)
const perfect = articles.map(({ id, references }) => ({ id, summary: references[0] }))
const leadScores = articles.map((article) => rouge(lead(article).summary, article.references).rouge1.f1)
const predictions = (records: object[]) => ({ predictions: newFile('theirs.jsonl', toJsonLines(records)) })

const run = (systems: System[], options: Partial<EvaluateOptions> = {}, corpus: Corpus = articles) =>
  evaluate(corpus, { systems, jobs: 1, ...options })

describe('evaluate', () => {
  it('warns of documents that stand twice, and counts them', async () => {
    const warnings = []
    const onWarning = (message) => void warnings.push(message)
    const { rows } = await run([{ method: 'lead' }], { onWarning }, [...articles, ...articles.slice(3, 5)])
    expect(rows.at(-1).documents).toBe(42)
    expect(warnings).toEqual(['2 of 42 documents repeat an earlier id (first: "a3"), and all are counted'])
  })

  it('gives each system by source and together, with the means and intervals of its documents', async () => {
    const { rows } = await run([{ method: 'lead' }, { method: 'oracle' }])
    expect(rows.map(({ source, system, documents }) => `${source} ${system} ${documents}`)).toEqual([
      ...[
        'north lead 20',
        'north oracle 20',
        'south lead 20',
        'south oracle 20',
        'all lead 40',
        'all oracle 40',
      ],
    ])
    expect(rows[2].rouge1.f1).toEqual(bootstrapMean(leadScores.filter((_, index) => index % 2 === 1)))
    expect(rows[4].rouge1.f1).toEqual(bootstrapMean(leadScores))
    expect(rows[5]).toMatchObject({ rouge2: { f1: { mean: 1, low: 1, high: 1 } }, sentences: 2 })
    const words = articles.flatMap(({ references }) => references[0].split(/\s/)).length
    expect(rows[5].words).toBeCloseTo(words / 40, 9)
  })

  it('tests each system against the baseline', async () => {
    const systems: System[] = [{ method: 'oracle' }, { method: 'lead' }, { name: 'twin', method: 'lead' }]
    const { rows, baseline } = await run(systems, { bySource: false })
    expect(baseline).toBe('lead')
    expect(rows.map(({ difference }) => difference?.rouge1.pValue)).toEqual([1 / 1001, undefined, 1])
    expect(rows[0].difference?.rouge1.mean).toBeCloseTo(1 - rows[1].rouge1.f1.mean, 9)

    const ranked = await run(systems, { bySource: false, test: 'wilcoxon', baseline: 'oracle' })
    expect(ranked.rows[1].difference?.rouge1.pValue).toBe(
      wilcoxon(
        leadScores,
        leadScores.map(() => 1),
      ).pValue,
    )
    await expect(run(systems, { baseline: 'nobody' })).rejects.toThrow(
      'baseline must be one of oracle, lead, twin',
    )
  })

  it("states every setting in its signature, and lets a system's own limit replace the shared one", async () => {
    const options = {
      words: 30,
      rouge: { flavor: 'google', stem: false, maxWords: 20 },
      measure: 'recall',
      seed: 7,
    } as const
    const { signature, scores } = await run(
      [{ method: 'lead' }, { name: 'one', method: 'lead', sentences: 1 }],
      options,
    )
    for (const part of [
      'flavor:google',
      'stem:no',
      'max-words:20',
      'words:30',
      'one:sentences=1',
      'measure:recall',
      'seed:7',
    ]) {
      expect(signature.split('|')).toContain(part)
    }
    expect(scores[0].summary).toBe(lead(articles[0], { words: 30 }).summary)
    expect(scores[1]).toMatchObject({
      sentences: 1,
      ...rouge(scores[1].summary, articles[0].references, options.rouge),
    })
  })

  it('warns when the flavour drops most of the text', async () => {
    const corpus = [{ id: '1', text: 'кот спит', references: ['кот спит'] }, articles[0]]
    const warnings: string[] = []
    const onWarning = (text: string) => warnings.push(text)
    await run([{ method: 'lead' }], { onWarning }, corpus)
    const { scores } = await run([{ method: 'lead' }], { onWarning, rouge: { flavor: 'unicode' } }, corpus)
    expect(warnings).toEqual([expect.stringContaining('dropped most of the text in 1 of 2 documents')])
    expect(scores[0].rouge1.f1).toBe(1)
  })

  it('refuses an empty corpus, a document with no reference, and two systems of one name', async () => {
    await expect(run([{ method: 'lead' }], {}, [])).rejects.toThrow('no document to score')
    await expect(run([{ method: 'lead' }], {}, [{ ...articles[0], references: [] }])).rejects.toThrow(
      'a0: has no reference',
    )
    await expect(run([{ method: 'lead' }, { method: 'lead' }])).rejects.toThrow(
      'two systems are called "lead"',
    )
  })
})

describe("a researcher's own method", () => {
  it('may answer with positions, text, a list or a Summary, and is not shown the references', async () => {
    const seen = new Set<string>()
    const two = ({ sentences }: { sentences: { text: string }[] }) => [sentences[1].text, sentences[4].text]
    const { rows } = await run(
      [
        { name: 'sorts', summarize: (input) => (input.sentences.reverse(), [4, 1]) },
        { name: 'text', summarize: async (input) => two(input).join('\n') },
        {
          name: 'list',
          summarize: (input) => (Object.keys(input).forEach((key) => seen.add(key)), two(input)),
        },
        { name: 'summary', summarize: (input) => ({ summary: two(input).join('\n') }) },
        { module: newFile('mine.cjs', 'module.exports = (_, { sentences }) => [1, sentences + 1]') },
      ],
      { bySource: false },
    )
    expect(rows.map(({ system, rouge2 }) => [system, rouge2.f1.mean])).toEqual(
      ['sorts', 'text', 'list', 'summary', 'mine'].map((name) => [name, 1]),
    )
    expect([...seen].sort()).toEqual(['blocks', 'id', 'sentences', 'source', 'text'])
  })

  it.each([
    ['export default () => [99]', 'returned position 99'],
    ['export default () => {}', 'must return positions'],
    ['export const other = 1', 'its default export must be a function'],
    ['import "./absent.mjs"', 'cannot load it as a module'],
  ])('is told what is wrong with %s', async (source, message) => {
    await expect(run([{ module: newFile('bad.mjs', source) }])).rejects.toThrow(message)
  })

  it('leaves a document that it fails on out of every row, under skipBad', async () => {
    const picky: System = { name: 'picky', summarize: ({ id }) => (id === 'a7' ? [-1] : [0]) }
    const { rows } = await run([{ method: 'lead' }, picky], { skipBad: true, bySource: false })
    expect(rows.map(({ documents }) => documents)).toEqual([39, 39])
  })
})

describe('prediction files', () => {
  it('are matched by id in any order', async () => {
    const { rows } = await run([predictions(perfect.toReversed())], { bySource: false })
    expect(rows).toMatchObject([{ system: 'theirs', documents: 40, rougeLsum: { f1: { mean: 1 } } }])
  })

  it('are an error when ids are missing or left over', async () => {
    await expect(run([predictions(perfect.slice(2))])).rejects.toThrow(
      'no prediction for 2 of 40 documents (first: "a0")',
    )
    const extra = predictions([...perfect, { id: 'z', summary: 'More.' }])
    await expect(run([extra])).rejects.toThrow('1 id not in the corpus (first: "z")')
    await expect(run([extra], { skipBad: true })).rejects.toThrow('1 id not in the corpus')
    await expect(run([predictions(perfect)], {}, [...articles, articles[3]])).rejects.toThrow(
      'has "a3" twice',
    )
  })

  it('with `common`, give every system the documents that all share', async () => {
    const warnings: string[] = []
    const systems = [
      { method: 'lead' } as const,
      predictions(perfect.slice(10)),
      predictions(perfect.slice(0, 25)),
    ]
    const { rows } = await run(systems, {
      common: true,
      bySource: false,
      onWarning: (text) => warnings.push(text),
    })
    expect(rows.map(({ documents }) => documents)).toEqual([15, 15, 15])
    expect(rows[0].rouge1.f1).toEqual(bootstrapMean(leadScores.slice(10, 25)))
    expect(warnings).toHaveLength(2)
  })

  it('without ids keep in step past a skipped record, and must have a line for each', async () => {
    const corpus = newFile('corpus.jsonl', toJsonLines(articles.with(5, { ...articles[5], text: '' })))
    const lines = perfect.map(({ summary }) => `${summary.replace('\n', ' ')}\n`)
    const { rows } = await run(
      [{ predictions: newFile('out.txt', lines.join('')) }],
      {},
      readCorpusEntries(corpus),
    )
    expect(rows.at(-1)).toMatchObject({ documents: 39, rouge1: { f1: { mean: 1 } } })
    const short = { predictions: newFile('out.txt', lines.slice(1).join('')) }
    await expect(run([short], { common: true })).rejects.toThrow('has 39 predictions for 40 documents')
  })
})

describe('saved scores', () => {
  async function shards(options: Partial<EvaluateOptions> = {}) {
    const systems = [{ method: 'lead' } as const, predictions(perfect)]
    const paths = [1, 2, 3].map((index) => join(newFolder(), `scores-${index}.jsonl`))
    for (const [index, path] of paths.entries()) {
      await writeScores(path, await run(systems, { ...options, shard: { index: index + 1, count: 3 } }))
    }
    return { systems, paths }
  }

  it('of shards merge into exactly the evaluation of one run', async () => {
    const { systems, paths } = await shards()
    expect(await mergeScores(paths.toReversed())).toEqual(await run(systems))
  })

  it('do not merge with a shard missing, doubled, or scored otherwise', async () => {
    const { paths } = await shards()
    await expect(mergeScores([paths[0], paths[2]])).rejects.toThrow('shard 2/3 are missing')
    await expect(mergeScores([...paths, paths[1]])).rejects.toThrow('document a1 must have exactly one score')
    const other = await shards({ rouge: { stem: false } })
    await expect(mergeScores([paths[0], paths[1], other.paths[2]])).rejects.toThrow('stem:no')
  })

  it('of version 1 still open, and newer or damaged ones are refused with their line', async () => {
    const fixture = fileURLToPath(new URL('fixtures/scores-v1.jsonl', import.meta.url))
    expect((await mergeScores([fixture])).rows).toMatchObject([
      { system: 'lead', documents: 2, rouge1: { f1: { mean: 0.75 } } },
    ])
    const text = readFileSync(fixture, 'utf8')
    await expect(
      mergeScores([newFile('s.jsonl', text.replace('"version":1', '"version":2'))]),
    ).rejects.toThrow('line 1: written by a newer')
    await expect(mergeScores([newFile('s.jsonl', text.slice(0, -9))])).rejects.toThrow(
      'line 2: not valid JSON',
    )
    await expect(mergeScores([newFile('s.jsonl', toJsonLines(perfect))])).rejects.toThrow(
      'line 1: not a line that',
    )
  })
})
