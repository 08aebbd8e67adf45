import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readability } from '@mozilla/readability'
import { parseDocument } from '@sumo/documents'
import { isProse } from '@sumo/text'
import { parseHTML } from 'linkedom'
import { parse, serialize } from 'parse5'
import { formatTime, printTable, verdict } from '../table'

const TARGET = 0.96

const EXTRACTORS: Record<string, (html: string) => Promise<string>> = {
  '@sumo/documents': async (html) => {
    const { text, blocks = [] } = await parseDocument(html, { format: 'html' })
    return blocks.flatMap(({ kind, start, end }) => (isProse(kind) ? text.slice(start, end) : [])).join('\n')
  },
  // linkedom is the fastest DOM that it runs on, and needs parse5 to supply the tags that a page leaves out.
  Readability: async (html) =>
    new Readability(parseHTML(serialize(parse(html))).document).parse()?.textContent ?? '',
}

/** How often each run of four words occurs. */
function shinglesOf(text: string): Map<string, number> {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? []
  const counts = new Map<string, number>()
  for (let start = 0; start < Math.max(1, words.length - 3); start++) {
    const shingle = words.slice(start, start + 4).join(' ')
    counts.set(shingle, (counts.get(shingle) ?? 0) + 1)
  }
  return counts
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0)

function readPages(archive: string): { html: string; text: string }[] {
  const folder = mkdtempSync(join(tmpdir(), 'sumo-web-pages-'))
  try {
    execFileSync('tar', ['-xf', archive, '-C', folder])
    const read = (path: string): string => readFileSync(join(folder, 'aeb', path), 'utf8')
    const gold: { id: string; text: string }[] = read('gold.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    return gold.map(({ id, text }) => ({ html: read(`html/${id}.html`), text }))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export async function run(): Promise<void> {
  if (!process.env.SUMO_DATA)
    return console.log('Skipped: this suite reads web-pages/ from SUMO_DATA, which is not set.')
  const pages = readPages(join(process.env.SUMO_DATA, 'web-pages', 'zyte.tar.xz'))
  const results = Object.entries(EXTRACTORS).map(([name, extract]) => ({
    name,
    extract,
    precision: 0,
    recall: 0,
    time: 0,
  }))
  for (const { html, text } of pages) {
    const wanted = shinglesOf(text)
    for (const result of results) {
      const before = process.cpuUsage()
      const article = await result.extract(html).catch(() => '')
      const { user, system } = process.cpuUsage(before)
      const found = shinglesOf(article)
      const shared = sum([...found].map(([shingle, count]) => Math.min(count, wanted.get(shingle) ?? 0)))
      result.precision += shared / sum(found.values()) / pages.length
      result.recall += shared / sum(wanted.values()) / pages.length
      result.time += (user + system) / 1000 / pages.length
    }
  }
  printTable(
    [`${pages.length} pages`, 'Precision', 'Recall', 'F1', 'CPU time a page', 'Target'],
    results.map(({ name, precision, recall, time }, index) => {
      const f1 = (2 * precision * recall) / (precision + recall)
      const target = index === 0 ? verdict(`F1 ${TARGET}`, f1 >= TARGET) : ''
      return [name, ...[precision, recall, f1].map((score) => score.toFixed(3)), formatTime(time), target]
    }),
  )
}
