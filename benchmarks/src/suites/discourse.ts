import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { LIMITS } from '@sumo/discourse-parser'
import { formatRatio, formatTime, printTable } from '../table'

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url))
const ARTICLE = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')
const REPORT_USAGE = `import { writeSync } from 'node:fs'
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`
const ROUNDS = 3

interface Cost {
  milliseconds: number
  cpuMilliseconds: number
  megabytes: number
}

/** The example article over and over. Each copy's sentences end in their own number, so that none is a repeat. */
function articleOf(words: number): string {
  const stretches: string[] = []
  for (let copy = 0; stretches.length < words; copy++) {
    stretches.push(...(`${ARTICLE.replace(/\.(?=\s)/g, ` in ${1900 + copy}.`)}\n`.match(/\S+\s*/g) ?? []))
  }
  return stretches.slice(0, words).join('')
}

/** The best of a few cold starts of the command line. */
function summarize(input: string, method: string, expectedStatus = 0): Cost {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`
  const parameters = ['--import', hook, CLI, 'summarize', '--method', method, '--words', '60']
  const runs = Array.from({ length: ROUNDS }, (): Cost => {
    const start = performance.now()
    const { status, output } = spawnSync(process.execPath, parameters, {
      input,
      encoding: 'utf8',
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    })
    const milliseconds = performance.now() - start
    if (status !== expectedStatus) throw new Error(`sumo summarize ended with ${status}: ${output[2]}`)
    const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '')
    return {
      milliseconds,
      cpuMilliseconds: (usage.userCPUTime + usage.systemCPUTime) / 1000,
      megabytes: usage.maxRSS / 1024,
    }
  })
  return runs.sort((a, b) => a.milliseconds - b.milliseconds)[0]
}

export async function run(): Promise<void> {
  const verdict = (target: string, isMet: boolean): string => `${target}, ${isMet ? 'met' : 'MISSED'}`
  const underASecond = (cost: Cost): string => verdict('under 1 s', cost.milliseconds < 1000)
  const cases = [
    { words: 1000, judge: underASecond },
    { words: 10_000, judge: (cost: Cost) => verdict('under 1 GB', cost.megabytes < 1000) },
    { words: LIMITS.words, judge: () => '' },
    { words: LIMITS.words + 1, judge: underASecond },
  ]
  console.log(
    '`sumo summarize --method tree-knapsack --words 60` beside `--method lead`, from a cold start.\n',
  )
  printTable(
    [
      'Words',
      'Time',
      'CPU time',
      'Peak memory',
      'Time, lead',
      'Peak memory, lead',
      'Time over lead',
      'Target',
    ],
    cases.map(({ words, judge }) => {
      const isRefused = words > LIMITS.words
      const input = articleOf(words)
      const [ours, lead] = [summarize(input, 'tree-knapsack', +isRefused), summarize(input, 'lead')]
      return [
        `${words.toLocaleString('en')}${isRefused ? ' (refused)' : ''}`,
        ...[
          formatTime(ours.milliseconds),
          formatTime(ours.cpuMilliseconds),
          `${Math.round(ours.megabytes)} MB`,
        ],
        ...[formatTime(lead.milliseconds), `${Math.round(lead.megabytes)} MB`],
        ...[formatRatio(ours.milliseconds / lead.milliseconds), judge(ours)],
      ]
    }),
  )
}
