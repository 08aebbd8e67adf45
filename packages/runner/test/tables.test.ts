import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpArticles } from '@sumo/internal/testing/articles'
import { evaluate, formatEvaluation, formatTable, writeScores } from '@sumo/runner'
import { expect, it } from 'vitest'
import { newFolder } from './support'

const table = (name: string) => ({
  header: ['Name', 'N'],
  sections: [[[name, '1']], [['b', '22']]],
  notes: ['A note.'],
})
const nameCell = async (name: string, format: 'text' | 'markdown' | 'latex', line: number) =>
  (await formatTable(table(name), format)).split('\n')[line]

it('lines columns up by the width that text takes on a screen', async () => {
  expect((await formatTable(table('日本語'), 'text')).split('\n')).toEqual([
    ...['Name      N', '──────  ───', '日本語    1', '──────  ───', 'b        22', '', 'A note.', ''],
  ])
})

it('keeps text as text in every format', async () => {
  expect(await nameCell('a\x1b[2Jb\nc', 'text', 2)).toBe('a␛[2Jb c    1')
  expect(await nameCell('a|b <i>*c*[x](y)', 'markdown', 2)).toBe('| a\\|b \\<i\\>\\*c\\*[x\\](y) |   1 |')
  expect(await nameCell('[5%] a_b & \\input{x}', 'latex', 4)).toBe(
    '{[}5\\%] a\\_b \\& \\textbackslash{}input\\{x\\} &   1 \\\\',
  )
})

it('marks what differs from the baseline, and signs every format', async () => {
  const systems = [{ method: 'lead' }, { method: 'oracle' }, { name: 'first', summarize: () => [0] }] as const
  const evaluation = await evaluate(madeUpArticles(30), { systems: [...systems], jobs: 1, bySource: false })
  const lines = (await formatEvaluation(evaluation)).split('\n')
  expect(lines[2]).not.toMatch(/[↑↓]/)
  expect(lines[3]).toMatch(/^all +oracle +30( +100\.00 \[100\.00, 100\.00\] ↑){3} +\d+\.\d$/)
  expect(lines[4].match(/↓/g)).toHaveLength(3)
  for (const format of ['text', 'markdown', 'latex', 'csv', 'json'] as const) {
    expect((await formatEvaluation(evaluation, format)).replaceAll('\\|', '|')).toContain(
      evaluation.signature,
    )
  }
})

it('says when there are too few documents to trust the bootstrap', async () => {
  const tableOf = async (count: number) =>
    formatEvaluation(
      await evaluate(madeUpArticles(count), { systems: [{ method: 'lead' }], jobs: 1, bySource: false }),
    )
  expect(await tableOf(29)).toContain('overconfident')
  expect(await tableOf(30)).not.toContain('overconfident')
})

it('writes CSV in which text is no formula and a negative difference is still a number', async () => {
  const corpus = madeUpArticles(4).map((article) => ({ ...article, id: `@${article.id}`, source: '+x' }))
  const systems = [{ method: 'oracle' } as const, { name: '=SUM(A1)', summarize: () => '-1, "or" so' }]
  const evaluation = await evaluate(corpus, { systems, jobs: 1 })
  expect((await formatEvaluation(evaluation, 'csv')).split('\n')[2]).toMatch(/^all,'=SUM\(A1\),4,0,0,0,-100,/)
  const path = join(newFolder(), 'scores.csv')
  await writeScores(path, evaluation)
  expect(
    readFileSync(path, 'utf8')
      .split('\n')
      .find((line) => line.includes('SUM')),
  ).toMatch(/^'@a0,'\+x,'=SUM\(A1\),.*,"'-1, ""or"" so"$/)
})
