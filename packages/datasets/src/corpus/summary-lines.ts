import { readSentenceList } from './fields'

/** A summary field, which holds text or a list of sentences, with one sentence a line. */
export function readSummary(value: unknown, name: string): string {
  if (value === undefined || value === null) return ''
  return joinLines(typeof value === 'string' ? value.split(/[\r\n]/) : readSentenceList(value, name))
}

function joinLines(lines: string[]): string {
  return lines
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join('\n')
}
