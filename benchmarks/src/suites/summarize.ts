import { readFileSync } from 'node:fs'
import { lead } from '@sumo/selection'
import { summarize } from '@sumo/sumo'
import { splitSentences, type Example } from '@sumo/text'
import { measureCommand } from '../command'
import { installPeers, runPeer } from '../python'
import { formatRouge, readData, textRank } from '../summarizers'
import { formatMemory, formatRatio, formatTime, printTable, verdict } from '../table'

interface Pass {
  milliseconds: number
  summaries: string[]
}

const ARTICLE = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')

/** The faster of two passes, which leaves the compiler's warm-up out. */
async function timePass(texts: string[], method: (text: string) => string | Promise<string>): Promise<Pass> {
  const passes: Pass[] = []
  while (passes.length < 2) {
    const summaries: string[] = []
    const start = performance.now()
    for (const text of texts) summaries.push(await method(text))
    passes.push({ milliseconds: performance.now() - start, summaries })
  }
  return passes.sort((a, b) => a.milliseconds - b.milliseconds)[0]
}

async function compareSpeed(examples: Example[]): Promise<void> {
  installPeers(['sumy==0.13.0', 'numpy==2.4.6'])
  const texts = examples.map(({ text }) => text)
  const ours = await timePass(texts, async (text) => (await summarize(text)).summary)
  const rows: [string, Pass, number?][] = [
    ['SUMO', ours],
    ['ts-textrank', await timePass(texts, textRank(3)), 0.8],
    ['sumy LexRank', runPeer<Pass>('lexrank.py', texts), 2],
    ['LEAD-3', await timePass(texts, (text) => lead(text).summary)],
  ]
  printTable(
    [`${texts.length} articles, raw text`, 'ROUGE-1 / 2 / L', 'documents a second', "SUMO's speed", 'target'],
    rows.map(([name, { milliseconds, summaries }, target]) => [
      name,
      formatRouge(summaries, examples),
      Math.round((1000 * texts.length) / milliseconds),
      formatRatio(milliseconds / ours.milliseconds),
      target === undefined ? '' : verdict(formatRatio(target), milliseconds / ours.milliseconds >= target),
    ]),
  )
}

function compareSizes(examples: Example[]): void {
  const sentences = examples.flatMap(({ text }) => splitSentences(text).map((sentence) => sentence.text))
  const cases = [
    { name: 'One article', input: ARTICLE, seconds: 0.5 },
    { name: '2,000 sentences', input: sentences.slice(0, 2000).join('\n\n') },
    { name: '20,000 sentences', input: sentences.slice(0, 20_000).join('\n\n'), seconds: 20 },
  ]
  printTable(
    ['`sumo summarize`, cold start', 'time', 'peak memory', 'time, lead', 'peak memory, lead', 'target'],
    cases.map(({ name, input, seconds }) => {
      const [ours, peer] = ['sumo', 'lead'].map((method) =>
        measureCommand(['summarize', '--method', method], { input, rounds: 3 }),
      )
      const isMet = ours.milliseconds < 1000 * (seconds ?? 0) && ours.megabytes < 1000
      const cells = [ours, peer].flatMap((cost) => [
        formatTime(cost.milliseconds),
        formatMemory(cost.megabytes),
      ])
      return [name, ...cells, seconds ? verdict(`under ${seconds} s and 1 GB`, isMet) : '']
    }),
  )
}

async function watchMemory(examples: Example[]): Promise<void> {
  const [concurrent, marks] = [50, [1000, 5000, 10_000]]
  const resident: string[] = []
  for (let calls = concurrent; calls <= marks[marks.length - 1]; calls += concurrent) {
    await Promise.all(
      Array.from({ length: concurrent }, (_, index) =>
        summarize(examples[(calls + index) % examples.length].text),
      ),
    )
    if (marks.includes(calls)) resident.push(formatMemory(process.memoryUsage.rss() / 1e6))
  }
  printTable(
    [`Calls, ${concurrent} at a time`, ...marks.map((calls) => calls.toLocaleString('en'))],
    [['Resident memory', ...resident]],
  )
}

export async function run(): Promise<void> {
  const examples = await readData('cnn-dailymail/test.jsonl.gz')
  if (!examples) return
  await compareSpeed(examples)
  compareSizes(examples)
  await watchMemory(examples)
}
