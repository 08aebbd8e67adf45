import type { Summary, Unit } from '@sumo/selection'
import { unwrap } from '@sumo/text'
import { escapeTerminal } from './escape'
import { placesIn } from './place'

/** Options of {@link renderMarkdown}. */
export interface MarkdownOptions {
  /** A heading above the list. */
  title?: string
  /** For a summary of several documents, the name of each. */
  names?: string[]
}

/** Text that stays text in Markdown, and in a terminal. */
function escapeMarkdown(text: string): string {
  return escapeTerminal(unwrap(text))
    .replace(/[\\`*[\]<~$]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])|^[-+#>]|#$/gu, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

const lettersIn = (text = ''): number => text.replace(/[^\p{L}\p{N}]+/gu, '').length

/** The first unit of each line. A line may join several clauses, and then has all their letters. */
function firstUnits(lines: string[], selected: Unit[]): (Unit | undefined)[] {
  if (lines.length === selected.length) return selected
  let next = 0
  return lines.map((line) => {
    const first = selected.at(next)
    let left = lettersIn(line) - lettersIn(first?.speaker)
    while (next < selected.length && lettersIn(selected[next].text) <= left)
      left -= lettersIn(selected[next++].text)
    return first
  })
}

/** A summary as a Markdown list: each sentence after its speaker, and before its document, page or time, and section. */
export function renderMarkdown(summary: Summary, { title, names }: MarkdownOptions = {}): string {
  const lines = summary.summary.split('\n').filter((line) => line.trim() !== '')
  const placeOf = placesIn(summary, names)
  const units = firstUnits(
    lines,
    summary.units.filter(({ selected }) => selected),
  )
  const items = lines.map((line, index) => {
    const unit = units[index]
    const label = unit?.speaker && line.startsWith(`${unit.speaker}: `) ? `${unit.speaker}: ` : ''
    const place = unit ? placeOf(unit).map(escapeMarkdown).join(', ') : ''
    const speaker = label && `**${escapeMarkdown(label)}** `
    return `- ${speaker}${escapeMarkdown(line.slice(label.length))}${place && ` (${place})`}\n`
  })
  return (title === undefined ? '' : `## ${escapeMarkdown(title)}\n\n`) + items.join('')
}
