import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath } from 'node:url'
import { readCorpus } from '@sumo/datasets'
import { madeUpArticles } from '@sumo/internal/testing/articles'
import type { Example } from '@sumo/text'
import { formatRatio, printTable } from '../table'

const MAIN = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url))
/** Threads share a process, so its peak covers them all. Workers do not inherit the flag that loads this. */
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`
const SMALL = 10_000
const LARGE = 100_000

interface Measured {
  rate: number
  megabytes: number
}

async function loadExamples(data: string | undefined): Promise<Example[]> {
  const examples: Example[] = []
  if (data)
    for await (const example of readCorpus(join(data, 'cnn-dailymail/test.jsonl.gz'))) examples.push(example)
  else {
    // Five of them together are as long as a news article.
    const parts = madeUpArticles(5000)
    for (let first = 0; first < parts.length; first += 5) {
      examples.push({
        ...parts[first],
        text: parts
          .slice(first, first + 5)
          .map((part) => part.text)
          .join('\n\n'),
      })
    }
  }
  return examples
}

async function writeCorpus(path: string, examples: Example[], count: number): Promise<void> {
  function* lines(): Generator<string> {
    for (let index = 0; index < count; index++) {
      const { text, references } = examples[index % examples.length]
      yield `${JSON.stringify({ id: String(index), text, references })}\n`
    }
  }
  await pipeline(lines(), createWriteStream(path))
}

/** The whole command, from its start to its exit. */
async function measureCommand(
  command: string,
  corpus: string,
  documents: number,
  jobs: number,
): Promise<Measured> {
  const parameters = [command, corpus, '--jobs', String(jobs), '--output', devNull]
  const start = performance.now()
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, MAIN, ...parameters])
  const [peak, messages, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  if (code !== 0) throw new Error(`sumo ${parameters.join(' ')} ended with ${code}: ${messages}`)
  return { rate: documents / ((performance.now() - start) / 1000), megabytes: (Number(peak) * 1024) / 1e6 }
}

const verdict = (target: string, isMet: boolean): string => `${target}, ${isMet ? 'met' : 'MISSED'}`

export async function run(): Promise<void> {
  const data = process.env.SUMO_DATA
  const examples = await loadExamples(data)
  const folder = await mkdtemp(join(tmpdir(), 'sumo-corpus-'))
  try {
    const [small, large] = [SMALL, LARGE].map((count) => join(folder, `${count}.jsonl`))
    await writeCorpus(small, examples, SMALL)
    await writeCorpus(large, examples, LARGE)
    const origin = data ? 'CNN/DailyMail test articles' : 'made-up articles, as SUMO_DATA is not set'
    console.log(
      `Whole commands on ${availableParallelism()} cores, start-up included, over ${examples.length} ${origin}, repeated.\n`,
    )

    const few = await measureCommand('prepare', small, SMALL, 2)
    const many = await measureCommand('prepare', large, LARGE, 2)
    printTable(
      ['prepare --jobs 2', 'documents a second', 'target', 'peak memory', 'target'],
      (
        [
          [SMALL, few],
          [LARGE, many],
        ] as const
      ).map(([count, { rate, megabytes }]) => [
        `${count.toLocaleString('en')} documents`,
        Math.round(rate),
        verdict('500', rate >= 500),
        `${Math.round(megabytes)} MB`,
        verdict('under 500 MB', megabytes < 500),
      ]),
    )
    console.log(`Ten times the documents take ${formatRatio(many.megabytes / few.megabytes)} the memory.\n`)

    const pairs: [string, Measured, Measured, number?][] = [
      ['prepare', await measureCommand('prepare', small, SMALL, 1), few],
      [
        'batch',
        await measureCommand('batch', small, SMALL, 1),
        await measureCommand('batch', small, SMALL, 2),
        1.6,
      ],
    ]
    printTable(
      [
        `${SMALL.toLocaleString('en')} documents`,
        '--jobs 1, a second',
        '--jobs 2, a second',
        'speed',
        'target',
      ],
      pairs.map(([command, one, two, target]) => [
        command,
        Math.round(one.rate),
        Math.round(two.rate),
        formatRatio(two.rate / one.rate),
        target === undefined ? '' : verdict(formatRatio(target), two.rate / one.rate >= target),
      ]),
    )
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
