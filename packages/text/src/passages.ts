import { isLower, isUpper, isWordCharacter, skipSpace, trimEnd } from './characters'
import { JOINING_WORDS, SENTENCE_OPENERS } from './lexicon'
import type { Range } from './types'

/** A run of lines that no sentence leaves: a paragraph, a list item without its marker, or a line by itself. */
export interface Passage extends Range {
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
const RULE = /^[-=_*~]{3,}$/

/** The text's runs of non-blank lines, each line trimmed. */
function* paragraphsOf(text: string): Generator<Range[]> {
  const lineBreak = /\r\n|[\n\r\x85\u2028\u2029]/g
  let lines: Range[] = []
  for (let from = 0; from <= text.length;) {
    const match = lineBreak.exec(text)
    const to = match ? match.index : text.length
    const start = skipSpace(text, from, to)
    const end = trimEnd(text, start, to)
    const blank = start === end || (lines.length > 0 && RULE.test(text.slice(start, end)))
    if (!blank) lines.push({ start, end })
    if (lines.length > 0 && (blank || !match || match[0] === '\u2029')) {
      yield lines
      lines = []
    }
    from = match ? lineBreak.lastIndex : Infinity
  }
}

function endsMidSentence(line: string): boolean {
  return (
    /[,\-\xad–—(，、]/.test(line[line.length - 1]) || JOINING_WORDS.has(line.slice(line.lastIndexOf(' ') + 1))
  )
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

/** Whether two markers are both bullets, or both numbers or letters. */
function isSameList(marker: string, other: string | undefined): boolean {
  return other !== undefined && /\w/.test(marker) === /\w/.test(other)
}

/** Cuts a text at blank lines, list markers and the line breaks that are not hard wraps. */
export function splitPassages(text: string): Passage[] {
  const passages: Passage[] = []
  for (const ranges of paragraphsOf(text)) {
    const lines = ranges.map(({ start, end }) => text.slice(start, end))
    const shape = shapeOf(lines)
    const listMarkers = lines.map((line) => LIST_MARKER.exec(line)?.[0])
    let current: Passage | undefined
    let lastMarker: string | undefined
    lines.forEach((line, index) => {
      const { start, end } = ranges[index]
      const previous = lines[index - 1]
      const deliberate = !current || current.marker === 'heading' || isDeliberateBreak(previous, line, shape)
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
      if (current.start < end) passages.push(current)
      else current = undefined
    })
  }
  return passages
}
