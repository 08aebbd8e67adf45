import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { readCorpus } from '@sumo/datasets'
import { madeUpArticles } from '@sumo/internal/testing/articles'
import type { Example } from '@sumo/text'
import { measureCommand } from '../command'
import { formatRatio, printTable, verdict } from '../table'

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

function measureRate(command: string, corpus: string, documents: number, jobs: number): Measured {
  const { milliseconds, megabytes } = measureCommand([
    command,
    corpus,
    '--jobs',
    String(jobs),
    '--output',
    devNull,
  ])
  return { rate: (1000 * documents) / milliseconds, megabytes }
}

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

    const few = measureRate('prepare', small, SMALL, 2)
    const many = measureRate('prepare', large, LARGE, 2)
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
      ['prepare', measureRate('prepare', small, SMALL, 1), few],
      ['batch', measureRate('batch', small, SMALL, 1), measureRate('batch', small, SMALL, 2), 1.6],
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
