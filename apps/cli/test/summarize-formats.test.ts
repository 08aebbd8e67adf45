import { readFileSync } from 'node:fs'
import type { Summary } from '@sumo/selection'
import { unwrap } from '@sumo/text'
import { expect, it } from 'vitest'
import { BINARIES, ENCODINGS, TEXTS } from '../../../packages/documents/test/article-forms'
import { fixture } from '../../../packages/documents/test/support'
import { folderWith, outputOf, parseLines, sumo } from './support'

const files = Object.fromEntries([
  ...Object.entries(TEXTS).flatMap(([name, text]) =>
    Object.entries(ENCODINGS).map(([encoding, encode]) => [`${encoding}/${name}`, encode(text)]),
  ),
  ...BINARIES.map((name) => [name, readFileSync(fixture(name))]),
])

async function summariesOf(names: string[], flags: string[]): Promise<(Summary & { id: string })[]> {
  const output = await outputOf(['summarize', ...names, '--format', 'json', ...flags], {
    cwd: folderWith(files),
  })
  const summaries = parseLines(output)
  expect(summaries.map(({ id }) => id)).toEqual(names)
  return summaries
}

// A PDF does not say whether a paragraph goes on after a page break, and the default model reads paragraphs.
it.each([
  ['news', Object.keys(files)],
  ['default', Object.keys(files).filter((name) => !name.endsWith('.pdf'))],
])(
  'by %s gives one article the same summary and scores in every format and encoding, wrapped or not',
  async (model, names) => {
    const summaries = await summariesOf(names, ['--model', model])
    // Equal scores make the summaries equal under any weights, not only where the best sentences win by far.
    const [first, ...others] = summaries.map(({ id, summary, units }) => ({
      id,
      summary,
      scores: units.filter(({ score }) => score > 0).map(({ text, score }) => [unwrap(text), score]),
    }))
    expect(first.summary.split('\n')).toHaveLength(3)
    expect(first.scores).toHaveLength(27)
    for (const other of others) expect(other).toEqual({ ...first, id: other.id })
  },
)

it.each(['--sentences 3', '--words 70 --coherent', '--method lead --words 70'])(
  'does so too with %s',
  async (flags) => {
    const names = [
      'Windows-1252/wrapped.txt',
      'UTF-16BE/article.md',
      'UTF-8/article.html',
      'libreoffice.docx',
      'latex-columns.pdf',
    ]
    const [first, ...others] = await summariesOf(names, flags.split(' '))
    expect(first.summary).not.toBe('')
    for (const { id, summary } of others) expect(summary, id).toBe(first.summary)
  },
)

it('prints a Markdown list with pages, times and speakers, and what was not read as a warning', async () => {
  const cwd = fixture('../reports')
  const flags = ['--method', 'lead', '--sentences', '2', '--format', 'markdown']
  const { stdout, stderr } = await sumo(['summarize', 'strict.pdf', 'captions.vtt', ...flags], { cwd })
  expect(stdout.replace(/(?<=\*\* \w+) .*\./g, '…').split('\n')).toEqual([
    ...[
      '## strict.pdf',
      '',
      '- The council closed the old bridge on Monday. (p. 1)',
      '- Engineers found cracks last winter. (p. 2)',
      '',
    ],
    ...['## captions.vtt', '', '- **Host:** The… (0:00)', '- **Host:** Inspectors… (0:03)', ''],
  ])
  expect(stderr).toContain('strict.pdf: Text may be missing from page 3')
  const input = 'Subject: News\n\nIt is shut.\n\n> Is it open?'
  expect(await outputOf(['summarize', '--input-format', 'email', ...flags], { input })).toBe(
    '- It is shut.\n',
  )
})
