import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { type Flavor, rouge } from '@sumo/rouge-oracle'
import * as jsRouge from 'js-rouge'
import { installPeers, runPeer } from '../python'
import { compareTimes, printTable } from '../table'

interface Pair {
  candidate: string
  reference: string
}

interface Pass {
  milliseconds: number
  /** For each pair, F1 of ROUGE-1, ROUGE-2, ROUGE-L and ROUGE-Lsum. */
  f1: number[][]
}

function readLines<Line>(path: string | URL): Line[] {
  const bytes = readFileSync(path)
  const text = (String(path).endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()
  const lines = text.trim().split('\n')
  return lines.map((line) => JSON.parse(line))
}

function newsPairs(data: string): Pair[] {
  const folder = join(data, 'cnn-dailymail')
  const examples = readLines<{ id: string; highlights: string }>(join(folder, 'test-full.jsonl.gz'))
  const summaries = readLines<{ id: string; summary: string }>(join(folder, 'systems', 'see-2017.jsonl.gz'))
  const summaryOf = new Map(summaries.map(({ id, summary }) => [id, summary]))
  return examples.map(({ id, highlights }) => {
    const candidate = summaryOf.get(id)
    if (candidate === undefined) throw new Error(`see-2017.jsonl.gz has no summary for ${id}`)
    return { candidate, reference: highlights }
  })
}

function inventedPairs(): Pair[] {
  const path = new URL('../../../packages/rouge-oracle/test/fixtures/rouge.jsonl', import.meta.url)
  const texts = readLines<{ id: string; candidate: string[] }>(path)
    .filter(({ id }) => id.startsWith('random'))
    .map(({ candidate }) => candidate.join('\n'))
  return texts.flatMap((candidate) => texts.map((reference) => ({ candidate, reference })))
}

/** One pass and no warm-up: repeating the pairs would flatter a scorer that remembers stems, as ours does. */
function timePass(pairs: Pair[], score: (pair: Pair) => number[]): Pass {
  const start = performance.now()
  const f1 = pairs.map(score)
  return { milliseconds: performance.now() - start, f1 }
}

function timeOurs(pairs: Pair[], flavor: Flavor): Pass {
  return timePass(pairs, ({ candidate, reference }) => {
    const { rouge1, rouge2, rougeL, rougeLsum } = rouge(candidate, reference, { flavor })
    return [rouge1.f1, rouge2.f1, rougeL.f1, rougeLsum.f1]
  })
}

/** js-rouge has no stemmer and no plain LCS, so it does less work than the others. */
function timeJsRouge(pairs: Pair[]): Pass {
  return timePass(pairs, ({ candidate, reference }) => [
    jsRouge.n(candidate, reference, { n: 1, caseSensitive: false }),
    jsRouge.n(candidate, reference, { n: 2, caseSensitive: false }),
    NaN,
    jsRouge.l(candidate, reference, { caseSensitive: false }),
  ])
}

function means({ f1 }: Pass): string {
  const mean = (metric: number): number => f1.reduce((sum, scores) => sum + scores[metric], 0) / f1.length
  return [0, 1, 3].map((metric) => (100 * mean(metric)).toFixed(2)).join(' / ')
}

export async function run(): Promise<void> {
  installPeers(['rouge-score==0.1.2', 'nltk==3.10.4'])
  const data = process.env.SUMO_DATA
  const pairs = data ? newsPairs(data) : inventedPairs()
  const google = timeOurs(pairs, 'google')
  const perl = timeOurs(pairs, 'perl')
  const javascript = timeJsRouge(pairs)
  const python = runPeer<Pass>('rouge.py', pairs)

  const differing = google.f1.filter((scores, pair) =>
    scores.some((value, metric) => !(Math.abs(value - python.f1[pair][metric]) < 1e-12)),
  )
  if (differing.length > 0) throw new Error(`${differing.length} pairs score differently in rouge_score`)

  const origin = data
    ? "See et al.'s (2017) summaries of the CNN/DailyMail test set"
    : 'invented, as SUMO_DATA is not set'
  console.log(`ROUGE-1, 2, L and Lsum with stemming, in one pass over ${pairs.length} pairs: ${origin}.`)
  console.log(
    'The google flavour equals rouge_score on every pair. js-rouge does no stemming and no plain L.\n',
  )
  const row = (flavor: Flavor, ours: Pass, name: string, peer: Pass, target: number): string[] => [
    flavor,
    name,
    ...compareTimes(ours.milliseconds, peer.milliseconds, target),
    means(ours),
    means(peer),
  ]
  printTable(
    ['flavour', 'against', 'ours', 'peer', 'speed', 'target', 'our 1 / 2 / Lsum', "peer's 1 / 2 / Lsum"],
    [
      row('google', google, 'rouge_score', python, 30),
      row('perl', perl, 'rouge_score', python, 30),
      row('perl', perl, 'js-rouge', javascript, 1),
    ],
  )
}
