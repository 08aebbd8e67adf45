import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRandom } from '../random'

const WORDS = (
  'harbour council ferry bridge school storm market library doctor farmer river tunnel museum airport festival ' +
  'opened closed repaired approved delayed visited funded measured praised crossed new old northern quiet busy'
).split(' ')

/** Its reference is its second and fifth sentences. */
export interface MadeUpArticle {
  id: string
  source: string
  text: string
  references: string[]
}

/** Seeded articles of 8 to 19 sentences, from `north` and `south` in turn. */
export function madeUpArticles(count: number): MadeUpArticle[] {
  const random = createRandom(1)
  const below = (limit: number): number => Math.floor(random() * limit)
  const sentence = (): string =>
    `The ${Array.from({ length: 6 + below(10) }, () => WORDS[below(WORDS.length)]).join(' ')}.`
  return Array.from({ length: count }, (_, index) => {
    const sentences = Array.from({ length: 8 + below(12) }, sentence)
    return {
      id: `a${index}`,
      source: index % 2 === 0 ? 'north' : 'south',
      text: sentences.join(' '),
      references: [`${sentences[1]}\n${sentences[4]}`],
    }
  })
}

export function toJsonLines(records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('')
}

/** A new folder with a space in its name. `afterwards` is given the function that removes it. */
export function scratchFolder(afterwards: (remove: () => void) => void): string {
  const folder = mkdtempSync(join(tmpdir(), 'sumo test-'))
  afterwards(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
