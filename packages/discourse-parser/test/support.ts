import { readFileSync } from 'node:fs'
import type { Summary } from '@sumo/selection'

export const ARTICLE = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')

export const selectedIn = ({ units }: Summary) => [...units.keys()].filter((unit) => units[unit].selected)

/** A document that brings its EDUs, which `|` separates. */
export function withEdus(marked: string) {
  let start = 0
  const edus = marked.split('|').map(({ length }) => ({ start, end: (start += length + 1) - 1 }))
  return { text: marked.replaceAll('|', ' '), edus }
}
