import { commonest, lengthOf, type Piece } from './pieces'

/** Pieces on one baseline. Its size, font and baseline are those of most of its text. */
export interface Line extends Piece {
  pieces: Piece[]
  /** The spaces in it that are wide enough to part the cells of a table. */
  gaps: { left: number; right: number }[]
}

// Distances are in ems.
const WORD_SPACE = 0.12
const NARROWEST_GUTTER = 0.8
const CELL_GAP = 1.1

const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  ˇ: '\u030c',
}

export function widthOf({ left, right }: Line): number {
  return right - left
}

function onSameLine(a: Piece, b: Piece): boolean {
  return (
    Math.abs(a.baseline - b.baseline) <
    0.55 * Math.min(Math.max(a.size, b.size), 1.6 * Math.min(a.size, b.size))
  )
}

function distance(a: Piece, b: Piece): number {
  return Math.max(a.left - b.right, b.left - a.right)
}

/** A raised number or dagger after a word or a stop. After a digit or a unit such as "km" it is a power. */
function isNoteMark(piece: Piece, line: Piece, before: string): boolean {
  const isRaised = piece.size < 0.9 * line.size && piece.baseline < line.baseline - 0.2 * line.size
  return (
    isRaised && /^[\d,*∗†‡§ –-]+$/.test(piece.text) && /(?:\p{L}{3}|[.,;:!?”’"])$/u.test(before.slice(-3))
  )
}

/** Old TeX fonts draw an accent, then the letter under it. */
function composeAccents(text: string): string {
  return text.replace(/([´¨ˆ˜ˇ])([aeiouıyncszr])(?<!´s)/gi, (_, accent: string, letter: string) =>
    (letter.replace('ı', 'i') + ACCENTS[accent]).normalize(),
  )
}

function toLine(unordered: Piece[]): Line {
  const most = <Value>(valueOf: (piece: Piece) => Value): Value =>
    commonest(unordered, valueOf, lengthOf) as Value
  const isRightToLeft = most((piece) => piece.isRightToLeft)
  const pieces = unordered.toSorted((a, b) => (isRightToLeft ? b.right - a.right : a.left - b.left))
  const line: Line = {
    text: '',
    left: pieces.reduce((least, { left }) => Math.min(least, left), Infinity),
    right: pieces.reduce((greatest, { right }) => Math.max(greatest, right), -Infinity),
    baseline: most(({ baseline }) => baseline),
    size: most(({ size }) => size),
    font: most(({ font }) => font),
    isMonospace: pieces.every(({ isMonospace }) => isMonospace),
    isRightToLeft,
    pieces,
    gaps: [],
  }
  pieces.forEach((piece, index) => {
    const previous = pieces[index - 1]
    if (previous && isNoteMark(piece, line, line.text)) return
    const space = previous ? distance(previous, piece) / line.size : 0
    if (space > CELL_GAP) {
      line.gaps.push({
        left: Math.min(previous.right, piece.right),
        right: Math.max(previous.left, piece.left),
      })
    }
    line.text += (space > CELL_GAP ? '\t' : space > WORD_SPACE ? ' ' : '') + piece.text
  })
  line.text = composeAccents(line.text.trim())
  return line
}

function group<Item>(items: Item[], belongs: (item: Item, group: Item[]) => boolean): Item[][] {
  const groups: Item[][] = []
  for (const item of items) {
    const last = groups.at(-1)
    if (last && belongs(item, last)) last.push(item)
    else groups.push([item])
  }
  return groups
}

/** Pieces that are drawn one after another and nearly touch: never more than one column's share of a line. */
export function toFragments(pieces: Piece[]): Line[] {
  const usualSize = commonest(pieces, ({ size }) => size, lengthOf) ?? 0
  return group(pieces, (piece, run) => {
    const previous = run[run.length - 1]
    // A justified headline can have a space just where the gutter is.
    const isHeadline = piece.size === previous.size && piece.size > 1.3 * usualSize
    return (
      onSameLine(previous, piece) && (isHeadline || distance(previous, piece) < NARROWEST_GUTTER * piece.size)
    )
  }).map(toLine)
}

/** Fragments by height, from the top. */
export function toRows(fragments: Line[]): Line[][] {
  const sorted = fragments.toSorted((a, b) => a.baseline - b.baseline)
  return group(sorted, (fragment, [first]) => onSameLine(first, fragment))
}

export function joinRow(row: Line[]): Line {
  return row.length === 1 ? row[0] : toLine(row.flatMap(({ pieces }) => pieces))
}
