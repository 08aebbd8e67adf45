import { readFileSync } from 'node:fs'
import { type Metric, rouge, rougeN, type RougeOptions } from '@sumo/rouge-oracle'

export const parseLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export const readFixture = (name: string) =>
  parseLines(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'))

/** The columns of a file of scored pairs, and the options that each was scored with. */
export const COLUMNS: Record<string, RougeOptions> = {
  perl: { stem: false },
  perlStemmed: {},
  perlStemmedFirst20Words: { maxWords: 20 },
  google: { flavor: 'google', stem: false },
  googleStemmed: { flavor: 'google' },
}

/** Where we differ from an official scorer. Perl's five decimals must be met exactly. */
export function disagreements(pairs: ReturnType<typeof parseLines>, column: string, options: RougeOptions) {
  const tolerance = options.flavor === 'google' ? 1e-8 : 0
  return pairs.flatMap((pair) => {
    const references = pair.references.map((lines: string[]) => lines.join('\n'))
    const candidate = pair.candidate.join('\n')
    const scores = rouge(candidate, references, options)
    return Object.entries<number[]>(pair[column]).flatMap(([metric, expected]) => {
      const { precision, recall, f1 } =
        scores[metric as Metric] ?? rougeN(candidate, references, Number(metric.at(-1)), options)
      const actual = [precision, recall, f1]
      const agrees = actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance)
      return agrees ? [] : [{ id: pair.id, metric, actual, expected }]
    })
  })
}
