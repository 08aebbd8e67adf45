import { inferBlocks, isProse } from '@sumo/text'
import type { Part } from '../parts/assemble'
import { endsSentence, startsLowerCase } from '../parts/prose'
import { isNumbering, splitRunIn } from '../parts/run-in'
import { append, traced } from '../parts/traced'
import { areApart, type BodyStyle, isLarge, isSmall } from './body-style'
import { type Line, widthOf } from './lines'
import { findTableLines } from './tables'

/** Lines of one column that belong together. */
interface Paragraph extends Part {
  size: number
  /** How many of its first characters are in another font than the body. */
  emphasised: number
  opensColumn: boolean
  /** Its last line reaches the margin, so it may go on elsewhere. */
  isFull: boolean
}

/** Lines that go down one page. */
export interface Column {
  lines: Line[]
  page: number
}

// TeX's bitmap fonts give a bullet as U+0088, and Word's symbol fonts as a private character.
const LIST_MARKER = /^(?:[•◦▪‣●■·\x88\ue000-\uf8ff]\s*|(?:[-–*]|\d{1,2}[.)]|\(\d{1,2}\)|\(?[a-z]\))\s+)(?=\S)/
const BULLET = /^[•◦▪‣●■\x88\ue000-\uf8ff]/
const LONGEST_HEADING = 150
const LONGEST_CAPTION = 400

function goesOn(text: string, next: string): boolean {
  return startsLowerCase(next) || /[,\-‐\xad]$/.test(text)
}

/** Whether a line stops so far short of its neighbours' width that it was ended on purpose. */
function isShort(lines: Line[], index: number, nextWord = 0): boolean {
  const neighbours = lines.slice(Math.max(0, index - 2), index + 3)
  return widthOf(lines[index]) + nextWord < 0.8 * Math.max(...neighbours.map(widthOf))
}

function isOneFont(line: Line): boolean {
  return line.pieces.every(({ font }) => font === line.font)
}

function startsParagraph(lines: Line[], index: number, first: Line, body: BodyStyle): boolean {
  const line = lines[index]
  const above = lines[index - 1]
  if (Math.abs(line.size - above.size) > 0.06 * above.size || areApart(above, line, body)) return true
  if (BULLET.test(line.text)) return true
  const nextWord = (widthOf(line) * (line.text.search(/[\s\u3000-\u9fff]|$/) + 1)) / line.text.length
  const isEnded = endsSentence(above.text) || above.text.endsWith(':')
  const isAboveShort = isShort(lines, index - 1, nextWord)
  if (LIST_MARKER.test(line.text) && (isEnded || isAboveShort || LIST_MARKER.test(first.text))) return true
  if (goesOn(above.text, line.text) || isLarge(line, body)) return false
  const isIndentedFrom = (other: Line | undefined): boolean =>
    other !== undefined && line.left > other.left + 0.7 * line.size
  // The second line of a list item or of an entry with a hanging indent is indented too, but starts nothing.
  const isFirstLine =
    Math.abs(line.left - above.left) < 1
      ? above === first && isIndentedFrom(lines.at(index + 1))
      : isIndentedFrom(above) && (above !== first || isEnded) && !LIST_MARKER.test(above.text)
  const endsHeading =
    above === first && isOneFont(above) && above.font !== body.font && line.font === body.font
  return isAboveShort || isFirstLine || (endsHeading && widthOf(above) + nextWord < widthOf(line))
}

function describe(lines: Line[], body: BodyStyle): Pick<Part, 'kind' | 'text'> {
  const [first] = lines
  const text = lines.map((line) => line.text).join('\n')
  const standsOut = isLarge(first, body) || lines.every((line) => isOneFont(line) && line.font !== body.font)
  if (standsOut && !isSmall(first, body) && text.length <= LONGEST_HEADING && !BULLET.test(text)) {
    const isSentence = endsSentence(text) && !(isLarge(first, body) && !text.endsWith('.'))
    if (!isSentence && !goesOn(text, text) && !text.endsWith(':')) return { kind: 'heading', text }
  }
  if (isSmall(first, body) && (text.length <= LONGEST_CAPTION || /^[\d*∗†]/.test(text)))
    return { kind: 'caption', text }
  if (LIST_MARKER.test(text)) return { kind: 'list-item', text: text.replace(LIST_MARKER, '') }
  const isCaption = inferBlocks(text.slice(0, 80)).at(0)?.kind === 'caption'
  return { kind: isCaption ? 'caption' : 'paragraph', text }
}

function emphasisedLength({ pieces }: Line, text: string, body: BodyStyle): number {
  const first = Number(pieces[0].font === body.font && isNumbering(pieces[0].text))
  const plain = pieces.findIndex(({ font }, index) => index >= first && font === body.font)
  const last = plain > first ? pieces[plain - 1].text.trim() : ''
  return last !== '' && text.includes(last) ? text.indexOf(last) + last.length : 0
}

function paragraphsOf({ lines, page }: Column, body: BodyStyle): Paragraph[] {
  const tableLines = findTableLines(lines)
  const fixedKinds = lines.map((line): Part['kind'] | undefined => {
    if (line.isMonospace && !body.isMonospace) return 'code'
    return tableLines.has(line) ? 'table' : undefined
  })
  // A link or a name in a typewriter face can fill a line of a paragraph.
  lines.forEach((line, index) => {
    const above = lines[index - 1]
    if (fixedKinds[index] !== 'code' || !above || fixedKinds[index - 1] || areApart(above, line, body)) return
    if (!/[.:]$/.test(above.text) && !isShort(lines, index - 1, widthOf(line))) fixedKinds[index] = undefined
  })

  const paragraphs: Paragraph[] = []
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const kind = fixedKinds[start]
    while (
      end < lines.length &&
      fixedKinds[end] === kind &&
      (kind || !startsParagraph(lines, end, lines[start], body))
    )
      end++
    const own = lines.slice(start, end)
    const part = kind ? { kind, text: own.map(({ text }) => text).join('\n') } : describe(own, body)
    paragraphs.push({
      ...traced(part.text, { page }),
      kind: part.kind,
      emphasised: isProse(part.kind) ? emphasisedLength(own[0], part.text, body) : 0,
      size: own[0].size,
      opensColumn: start === 0,
      isFull: !isShort(lines, end - 1),
    })
  }
  return paragraphs
}

/** What came between two paragraphs: nothing; a column's end, a figure or a footnote; or a heading or code. */
type Interruption = 'none' | 'layout' | 'content'

function continues(open: Paragraph, next: Paragraph, interruption: Interruption): boolean {
  if (next.kind !== 'paragraph' || Math.abs(open.size - next.size) > 0.06 * next.size) return false
  if (interruption === 'layout' && open.isFull) return true
  if (endsSentence(open.text) || open.text.endsWith(':')) return false
  // The labels of a diagram pass for headings.
  if (interruption === 'content') return open.isFull && startsLowerCase(next.text)
  return goesOn(open.text.slice(-1), next.text)
}

/** The blocks of a document's columns, with each interrupted paragraph whole again. */
export function toParts(columns: Column[], body: BodyStyle): Part[] {
  const parts: Paragraph[] = []
  let open: Paragraph | undefined
  let interruption: Interruption = 'none'
  for (const next of columns.flatMap((column) => paragraphsOf(column, body))) {
    if (next.kind === 'heading' || next.kind === 'code') interruption = 'content'
    else if (interruption === 'none' && (next.opensColumn || !isProse(next.kind))) interruption = 'layout'
    if (!isProse(next.kind)) {
      parts.push(next)
      continue
    }
    if (open && continues(open, next, interruption)) {
      open.text += '\n'
      append(open, next)
      open.isFull = next.isFull
    } else parts.push((open = next))
    interruption = 'none'
  }
  return parts.flatMap((part) => splitRunIn(part, part.emphasised))
}
