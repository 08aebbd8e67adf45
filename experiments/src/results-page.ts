// `sumo discourse evaluate --update` keeps the discourse tables of docs/results.md current with this.
import { readBytes } from '@sumo/internal/read-bytes'

const START = '<!-- discourse:start -->'
const END = '<!-- discourse:end -->'

/** A Markdown file's text with `tables` in place of what stands between its two marker comments. */
export async function withDiscourseTables(path: string, tables: string): Promise<string> {
  const text = (await readBytes(path)).toString()
  const start = text.indexOf(START)
  const end = text.indexOf(END, start)
  if (start < 0 || end < 0)
    throw new Error(`${path}: needs the lines ${START} and ${END}, to put the tables between`)
  return `${text.slice(0, start + START.length)}\n\n${tables}\n${text.slice(end)}`
}
