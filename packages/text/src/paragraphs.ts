import { countHeaderLines, isByline } from './bylines'
import { isLower, isUpper, isWordCharacter, skipSpace, trimEnd } from './characters'
import { SENTENCE_OPENERS } from './lexicon'
import { endsMidSentence } from './line-ends'
import type { Range } from './types'

/** A run of lines that no sentence leaves: a paragraph, a list item without its marker, or a line by itself. */
export interface Paragraph extends Range {
  marker?: 'list' | 'heading'
}

/** Nobody wraps text wider than this, so longer lines are whole paragraphs. */
const WIDEST_WRAP = 160
/** Below this, a line's length says nothing about why it ended. */
const NARROWEST_WRAP = 30
/** A line that with the next word fills less of the width than this was ended on purpose. */
const FULL_LINE = 0.7

const LIST_MARKER = /^(?:[-*+•◦▪‣●■·]|\d{1,3}[.)]|\(\d{1,2}\)|[a-z]\))[ \t\xa0]+(?=\S)/
const HEADING_MARKER = /^#{1,6}[ \t]+(?=\S)/
const RARE_BREAKS = ['\r', '\x85', '\u2028', '\u2029']
const LINE_BREAK = new RegExp(`[\n${RARE_BREAKS.join('')}]`, 'g')
const RULE = /^[-=_*~]{3,}$/

/** The text's runs of non-blank lines, each line trimmed. */
function* lineRunsOf(text: string): Generator<Range[]> {
  // Searching for one character is several times faster than for a class of them.
  const lineFeedsOnly = !RARE_BREAKS.some((mark) => text.includes(mark))
  let lines: Range[] = []
  for (let from = 0; from <= text.length;) {
    LINE_BREAK.lastIndex = from
    const found = lineFeedsOnly ? text.indexOf('\n', from) : (LINE_BREAK.exec(text)?.index ?? -1)
    const to = found < 0 ? text.length : found
    const start = skipSpace(text, from, to)
    const end = trimEnd(text, start, to)
    const blank = start === end || (lines.length > 0 && RULE.test(text.slice(start, end)))
    if (!blank) lines.push({ start, end })
    if (lines.length > 0 && (blank || found < 0 || text[to] === '\u2029')) {
      yield lines
      lines = []
    }
    from = to + (text.startsWith('\r\n', to) ? 2 : 1)
  }
}

/** What a run of lines, taken together, says about its breaks. */
interface Shape {
  width: number
  lineCount: number
  /** Every line starts like a new entry, and not by the luck of a wrap. */
  capitalised: boolean
}

function shapeOf(lines: string[]): Shape {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0)
  const hadRoom = (next: string, index: number): boolean =>
    lines[index].length + next.split(' ', 1)[0].length < width
  const capitalised =
    lines.length >= 4 &&
    lines.every((line) => isUpper(line[0]) && line !== line.toUpperCase()) &&
    (width < NARROWEST_WRAP || lines.slice(1).some(hadRoom))
  return { width, lineCount: lines.length, capitalised }
}

/** Whether the writer, and not a wrapping program, put the break between two lines. */
function isDeliberateBreak(line: string, next: string, { width, lineCount, capitalised }: Shape): boolean {
  if (isLower(next[0]) || endsMidSentence(line)) return false
  if (capitalised || width > WIDEST_WRAP) return true
  const [word] = next.split(' ', 1)
  // Scripts without spaces can wrap after any character.
  const needed = next[0] > '\u0e00' && word === next ? 1 : word.length
  if (width < NARROWEST_WRAP || line.length + 1 + needed >= FULL_LINE * width) return false
  // Two lines do not show a wrap width, and the second may only begin with a name.
  const mayBeName =
    isWordCharacter(word[0]) && word[0] < '\u0530' && !SENTENCE_OPENERS.has(word.toLowerCase())
  const titleCase = !/ [a-z]{4}|[a-z] [a-z]+$/.test(line)
  return lineCount > 2 || !mayBeName || titleCase
}

function listMarkerOf(line: string): string | undefined {
  const marker = LIST_MARKER.exec(line)?.[0]
  // The day of "3. März 2026" numbers no item.
  return marker && !isByline(line) ? marker : undefined
}

/** Whether two markers are both bullets, or both numbers or letters. */
function isSameList(marker: string, other: string | undefined): boolean {
  return other !== undefined && /\w/.test(marker) === /\w/.test(other)
}

/** Cuts a text at blank lines, list markers and the line breaks that are not hard wraps. */
export function splitParagraphs(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = []
  for (const ranges of lineRunsOf(text)) {
    const lines = ranges.map(({ start, end }) => text.slice(start, end))
    // Most paragraphs are one line with no marker.
    if (lines.length === 1 && isUpper(lines[0][0])) {
      paragraphs.push(ranges[0])
      continue
    }
    const shape = shapeOf(lines)
    const headerLines = countHeaderLines(lines)
    const listMarkers = lines.map(listMarkerOf)
    let current: Paragraph | undefined
    let lastMarker: string | undefined
    lines.forEach((line, index) => {
      const { start, end } = ranges[index]
      const previous = lines[index - 1]
      const deliberate =
        !current ||
        current.marker === 'heading' ||
        index <= headerLines ||
        isDeliberateBreak(previous, line, shape)
      const heading = HEADING_MARKER.exec(line)?.[0]
      // A wrap can put a dash or "25." first on a line, so a marker needs support from its neighbours.
      const marker = listMarkers[index]
      const inList = marker && (isSameList(marker, lastMarker) || isSameList(marker, listMarkers[index + 1]))
      const item =
        marker && (deliberate || inList || /[.:!?：]/.test(previous.slice(-1))) ? marker : undefined
      lastMarker = item ?? lastMarker
      if (current && !deliberate && !heading && !item) {
        current.end = end
        return
      }
      current = { start: skipSpace(text, start + (heading ?? item ?? '').length, end), end }
      if (heading ?? item) current.marker = heading ? 'heading' : 'list'
      if (current.start < end) paragraphs.push(current)
      else current = undefined
    })
  }
  return paragraphs
}
