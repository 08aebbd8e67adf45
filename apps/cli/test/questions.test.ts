import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpArticles, toJsonLines } from '@sumo/internal/testing/articles'
import { createSummarizer, summarize, summarizeTogether } from '@sumo/sumo'
import { expect, test } from 'vitest'
import { ARTICLE, expectFailure, folderWith, outputOf, parseLines, sumo } from './support'

const article = readFileSync(ARTICLE, 'utf8')
const answer = 'A queen bee lays two thousand eggs a day.'
const bees = `Hives stand along the edge of the orchard. Workers gather nectar all summer. ${answer}`
const query = 'How many eggs does a queen bee lay?'
const files = {
  'ferry.txt': article,
  'bees.txt': bees,
  'asked.jsonl': toJsonLines([{ id: 'a', documents: [article, bees], ask: query, evidence: [answer] }]),
}
const ONE = ['--sentences', '1']

test('summarize answers a question over several files, and names the file of each line', async () => {
  const cwd = folderWith(files)
  const line = ['summarize', 'ferry.txt', 'bees.txt', '--together', '--query', query, ...ONE]
  expect(await outputOf(line, { cwd })).toBe(`bees.txt: ${answer}\n`)
  const [{ files: names, units }] = parseLines(await outputOf([...line, '--format', 'json'], { cwd }))
  expect(names[units.find(({ selected }) => selected).document]).toBe('bees.txt')
})

test('--per-section and --no-self-contained reach the library', async () => {
  const text =
    '# Ferry\n\nThe ferry stops in May. The ferry is old. The ferry leaks.\n\n# Bees\n\nThey hum all day long.'
  const outline = await outputOf(['summarize', '--per-section', '--sentences', '2'], { input: text })
  expect(outline).toMatch(/^The ferry.*\nThey hum all day long.\n$/)
  const { summary } = await summarize(article, { selfContained: false, sentences: 8 })
  expect(await outputOf(['summarize', ARTICLE, '--no-self-contained', '--sentences', '8'])).toBe(
    `${summary}\n`,
  )
})

test("batch reads a record's question only when told to, and gives its candidates", async () => {
  const cwd = folderWith({ ...files, 'plain.jsonl': toJsonLines([{ text: article, query }]) })
  const together = ['batch', 'asked.jsonl', '--together', '--query-field', 'ask', ...ONE]
  expect(parseLines(await outputOf(together, { cwd }))).toEqual([
    { id: 'a', ...(await summarizeTogether([article, bees], { query, sentences: 1 })) },
  ])
  const [{ summary, candidates, units }] = parseLines(
    await outputOf(['batch', 'plain.jsonl', '--candidates', '4'], { cwd }),
  )
  const expected = (await (await createSummarizer()).score(article)).candidates(4)
  expect(candidates).toMatchObject(expected.map(({ summary, expected }) => ({ summary, expected })))
  expect(candidates[0].selected.map((unit) => units[unit].text).join('\n')).toBe(summary)
  await expectFailure(['batch', 'plain.jsonl', '--together'], 1, 'document 1: has no "documents"', { cwd })
})

test('evaluate and experiment report evidence found, with no reference', async () => {
  const systems = [
    { name: 'lead', method: 'lead' },
    { name: 'sumo', together: true, selfContained: false },
  ]
  const experiment = { test: 'asked.jsonl', queryField: 'ask', length: { sentences: 1 }, systems }
  const cwd = folderWith({ ...files, 'asked.json': JSON.stringify(experiment) })
  for (const line of [
    'evaluate asked.jsonl --query-field ask --together --sentences 1',
    'experiment asked.json',
  ]) {
    const table = await outputOf(line.split(' '), { cwd })
    expect(table).toMatch(/lead +1 +0\.00 +0\.00 .*\n.*sumo +1 +100\.00 +100\.00/)
  }
})

test('training weighs its corpora, learns from questions, and validates each corpus at its own length', async () => {
  const articles = madeUpArticles(6)
  const asked = { path: 'asked.jsonl', queryField: 'ask' }
  const config = {
    data: ['news.jsonl', { ...asked, weight: 2 }],
    validation: [{ path: 'news.jsonl', name: 'short', sentences: 1 }, 'news.jsonl', asked],
    validationLength: { words: 1000 },
    model: { width: 8 },
    training: { maxSteps: 1 },
  }
  const cwd = folderWith({
    ...files,
    'news.jsonl': toJsonLines(articles),
    'run.json': JSON.stringify(config),
  })
  const train = ['train', '--config', 'run.json', '--backend', 'wasm', '-o', 'run']
  const { code, stderr } = await sumo([...train, '--weight', 'news.jsonl=0.5'], { cwd })
  expect(code, stderr).toBe(0)
  expect(stderr).toMatch(/- short: ROUGE.*\n- news: ROUGE.*\n- asked: .*evidence/)
  const { corpora } = parseLines(readFileSync(join(cwd, 'run', 'log.jsonl'), 'utf8')).findLast(
    ({ corpora }) => corpora,
  )
  const evaluate = ['evaluate', 'news.jsonl', '--model', 'run', '--format', 'json', ...ONE]
  expect(corpora.short.rouge1).toBeCloseTo(
    JSON.parse(await outputOf(evaluate, { cwd })).rows.at(-1).rouge1.f1.mean,
    9,
  )
  expect(corpora.news.rouge1).not.toBe(corpora.short.rouge1)
  await expectFailure([...train, '--resume'], 1, 'cannot resume', { cwd })
})

test.each([
  ['summarize --method lead --query why', '--query works only with --method sumo'],
  ['summarize --method marcu --no-self-contained', '--no-self-contained works only with --method sumo'],
  ['batch a --method lead --query-field ask', '--query-field works only with --method sumo'],
  ['batch a --coherent --candidates 2', 'cannot be used with'],
  ['evaluate a --method lead --together', '--together works only with --method sumo'],
  ['train a --weight b=2 -o run', '--weight names b, which is not among a'],
  ['train a --validation-words 9 -o run', 'works only with --validation'],
])('sumo %s is bad usage', (line, cause) => expectFailure(line.split(' '), 2, cause))
