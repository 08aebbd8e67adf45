import { ID_NAMES, plainName, SUMMARY_NAMES } from './fields'

/** How a CSV or TSV file is laid out. */
export interface TableLayout {
  /** The line of the header, from 1. What is above it is a title. */
  line: number
  delimiter: string
  columns: string[]
  /** Whether cells have spaces around them that are not part of them. */
  isPadded: boolean
  /** False where quotes are plain characters, as in most tab-separated files. */
  hasQuoting: boolean
  /** Whether rows end in a lone carriage return; lines within a cell may still end in line feeds. */
  hasMacLineEnds: boolean
}

const DELIMITERS = [',', '\t', ';', '|']
const MOST_TITLE_LINES = 20
const LONGEST_NAME = 100

/**
 * Finds the header among a file's first lines: the one with most known names, one of which is in `required`.
 * Below the first line a single known name could be a word of prose, and counts only if `isNamedAsTable`.
 */
export function findTableLayout(
  head: string,
  required: string[],
  isNamedAsTable: boolean,
): TableLayout | undefined {
  const hasMacLineEnds = /^[^\r\n]*\r+[^\r\n]/.test(head)
  const lines = head.split(hasMacLineEnds ? /[\r\n]/ : '\n', 1000)
  const wanted = required.map(plainName)
  const known = new Set([...wanted, ...ID_NAMES, ...SUMMARY_NAMES])
  const firstIndex = lines.findIndex((text) => text.trim() !== '')
  let best: { index: number; delimiter: string; columns: string[]; score: number } | undefined
  lines.slice(0, firstIndex + MOST_TITLE_LINES).forEach((text, index) => {
    for (const delimiter of DELIMITERS) {
      const columns = headerCells(text, delimiter)
      const names = columns.map(plainName)
      if (names.some((name) => name.length > LONGEST_NAME) || !names.some((name) => wanted.includes(name)))
        continue
      const score = new Set(names.filter((name) => known.has(name))).size
      const isPlausible = score > 1 || index === firstIndex || isNamedAsTable
      if (isPlausible && score > (best?.score ?? 0)) best = { index, delimiter, columns, score }
    }
  })
  if (!best) return undefined

  const { index, delimiter, columns } = best
  const isPadded = lines[index].includes(`${delimiter} `) || lines[index].includes(` ${delimiter}`)
  const hasQuoting =
    delimiter !== '\t' ||
    lines[index].includes('"') ||
    !hasPlainQuotes(lines.slice(index + 1), columns.length)
  return { line: index + 1, delimiter, columns, isPadded, hasQuoting, hasMacLineEnds }
}

/** The cells of the first line, by the delimiter that gives the most, for a message about an unknown table. */
export function guessColumns(head: string): string[] {
  const [text] = head.trimStart().split(/[\r\n]/, 1)
  const guesses = DELIMITERS.map((delimiter) => headerCells(text, delimiter))
  return guesses.reduce((most, cells) => (cells.length > most.length ? cells : most))
}

function headerCells(text: string, delimiter: string): string[] {
  const cells = ['']
  text.split('"').forEach((piece, index) => {
    const [first, ...rest] = index % 2 === 1 ? [piece] : piece.split(delimiter)
    cells[cells.length - 1] += first
    for (const cell of rest) cells.push(cell)
  })
  return cells.map((cell) => cell.trim())
}

/** Whether each line is a whole row, and some cell has a quote that CSV's rules would not have left so. */
function hasPlainQuotes(lines: string[], width: number): boolean {
  // The last line may be cut off, as these are only the first lines of the file.
  const whole = lines.slice(0, -1).filter((text) => text.trim() !== '')
  const rows = whole.map((text) => text.replace(/\r$/, '').split('\t'))
  const isQuoted = (cell: string): boolean =>
    /^".*"$/.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"')
  return (
    rows.every((cells) => cells.length === width) &&
    rows.flat().some((cell) => cell.includes('"') && !isQuoted(cell))
  )
}
