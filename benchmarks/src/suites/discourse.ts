import { readFileSync } from 'node:fs'
import { LIMITS } from '@sumo/discourse-parser'
import { type Cost, measureCommand } from '../command'
import { formatMemory, formatTime, printTable, verdict } from '../table'

const ARTICLE = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')

/** The example article over and over. Each copy's sentences end in their own number, so that none is a repeat. */
function articleOf(words: number): string {
  const stretches: string[] = []
  for (let copy = 0; stretches.length < words; copy++) {
    stretches.push(...(`${ARTICLE.replace(/\.(?=\s)/g, ` in ${1900 + copy}.`)}\n`.match(/\S+\s*/g) ?? []))
  }
  return stretches.slice(0, words).join('')
}

export async function run(): Promise<void> {
  const summarize = (input: string, method: string, status = 0): Cost =>
    measureCommand(['summarize', '--method', method, '--words', '60'], { input, status, rounds: 3 })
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
    ['Words', 'Time', 'Peak memory', 'Time, lead', 'Peak memory, lead', 'Target'],
    cases.map(({ words, judge }) => {
      const isRefused = words > LIMITS.words
      const input = articleOf(words)
      const [ours, lead] = [summarize(input, 'tree-knapsack', +isRefused), summarize(input, 'lead')]
      return [
        `${words.toLocaleString('en')}${isRefused ? ' (refused)' : ''}`,
        ...[ours, lead].flatMap((cost) => [formatTime(cost.milliseconds), formatMemory(cost.megabytes)]),
        judge(ours),
      ]
    }),
  )
}
