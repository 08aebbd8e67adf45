import { checkOptionNames } from '@sumo/internal/options'
import type { Summary } from '@sumo/selection'
import { unwrap } from '@sumo/text'
import { checkSummary } from '../check-summary'
import { escapeTerminal } from '../escape'
import { pageOrTime, placesIn, sourceRange } from '../place'
import { formatScore } from '../wording'
import { truncate, wrap } from './columns'

/** Options of {@link renderTree}. */
export interface TreeOptions {
  /** Use ANSI colours. Off by default. */
  color?: boolean
  /** Columns to fill: 100 by default, and never fewer than 40. With `Infinity` no unit is shortened. */
  width?: number
  /** For a summary of several documents, their names. By default "Document 1" and so on. */
  names?: string[]
}

const NARROWEST = 40
const LONGEST_NAME = 16
const DEEPEST = 24
const STYLES = { selected: '1;34', strong: '1', faint: '2', relation: '36' }

/**
 * A summary's tree for the terminal: each unit under its head, with its number and score. Selected units are marked
 * `●` and given in full, above where they came from; the rest are shortened to a line. There is no final newline.
 */
export function renderTree(summary: Summary, options: TreeOptions = {}): string {
  checkOptionNames('renderTree', options, ['color', 'width', 'names'])
  const { color = false, width = 100, names } = options
  const { heads, children, order, depths } = checkSummary('renderTree', summary).slice(-1)[0]
  if (!(width >= 0)) throw new RangeError(`renderTree: width must be a number of columns, got ${width}`)
  const columns = Math.max(NARROWEST, Math.floor(width))
  const paint = (style: keyof typeof STYLES, text: string): string =>
    color && text !== '' ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text
  const scores = summary.units.map(({ score }) => formatScore(score))
  const scoreWidth = scores.reduce((widest, score) => Math.max(widest, score.length), 0)
  // Indenting a long chain in full would take quadratic space, so deeper units name their head instead.
  const deepest = Math.min(DEEPEST, Math.floor((columns - 30) / 5))

  const placeOf = placesIn(summary, names)
  const lines: string[] = []
  /** For each depth, the guide lines that pass a unit's descendants. */
  const guides = ['']
  for (const [position, index] of order.entries()) {
    const unit = summary.units[index]
    const { text, selected, relation, speaker } = unit
    const head = heads[index]
    const depth = Math.min(depths[index], deepest)
    const folded = depths[index] > deepest
    const last = head >= 0 && children[head].at(-1) === index
    let branch = ''
    if (folded) branch = `${guides[depth]}┊ `
    else if (depth > 0) {
      branch = guides[depth - 1] + (last ? '└─' : '├─')
      guides[depth] = guides[depth - 1] + (last ? '  ' : '│ ')
    }
    const besideTree = children[index].length > 0 || heads[order[position - 1]] >= 0
    if (head < 0 && position > 0 && besideTree) lines.push('')

    const label = `${selected ? '●' : '○'} ${index + 1}${folded ? `←${head + 1}` : ''} `
    const room = Math.max(2, columns - scoreWidth - 1 - branch.length - label.length)
    const place = placeOf(unit)
    // A shortened unit has room for its document and its page or time, but not its section.
    const brief = selected
      ? []
      : [unit.document === undefined ? '' : truncate(place[0], LONGEST_NAME), pageOrTime(unit)]
    const tags = [...brief, head >= 0 && relation].filter(Boolean).join(' · ')
    const tag = tags && `[${escapeTerminal(unwrap(tags))}] `
    const content = tag + escapeTerminal(unwrap(speaker ? `${speaker}: ${text}` : text))
    const [first, ...rest] = selected ? wrap(content, room) : [truncate(content, room)]
    const body = (line: string): string => (selected ? paint('strong', line) : line)
    lines.push(
      paint('faint', `${scores[index].padStart(scoreWidth)} ${branch}`) +
        paint(selected ? 'selected' : 'faint', label) +
        paint('relation', first.slice(0, tag.length)) +
        body(first.slice(tag.length)),
    )
    const below = folded ? branch : guides[depth]
    const margin = `${' '.repeat(scoreWidth)} ${below}${(children[index].length > 0 && !folded ? '│' : '').padEnd(label.length)}`
    for (const line of rest) lines.push(paint('faint', margin) + body(line))
    const origin = selected ? escapeTerminal([...place, sourceRange(unit)].filter(Boolean).join(' · ')) : ''
    if (origin)
      for (const line of wrap(origin, room)) lines.push(paint('faint', margin) + paint('relation', line))
  }
  return lines.join('\n')
}
