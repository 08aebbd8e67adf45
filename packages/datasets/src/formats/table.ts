import { causeOf, nameOf } from '@sumo/internal/errors'
import { ID_NAMES, plainName, SUMMARY_NAMES, TEXT_NAMES } from './fields'
import { FileError } from '@sumo/internal/file-error'
import { readLines, RECORD_LIMIT, recordTooLarge } from '../io/lines'
import { brokenRecord, type RawRecord } from './raw-record'
import type { TableLayout } from './table-header'

/** The rows of a CSV or TSV file, under its header's names. */
export async function* readTable(
  chunks: AsyncIterable<string>,
  file: string,
  layout: TableLayout,
): AsyncGenerator<RawRecord> {
  const { Parser } = await import('csv-parse')
  const rows: string[][] = []
  const parser = new Parser({
    delimiter: layout.delimiter,
    record_delimiter: '\n',
    quote: layout.hasQuoting,
    ltrim: layout.isPadded,
    relax_quotes: true,
    relax_column_count: true,
    // Rows are taken here, not from the stream, so that those before an error are not lost with it.
    on_record: (row) => void rows.push(row),
  })
  parser.on('error', () => {})

  let rowLine = layout.line + 1
  /** The lines from `rowLine` on, as they are in the file. */
  const pending: string[] = []
  let pendingSize = 0
  let hasRows = false
  function* takeRows(): Generator<RawRecord> {
    for (const row of rows.splice(0)) {
      const lines = pending.splice(0, row.join('').split('\n').length)
      const record = toRecord(row, lines.join(''), file, rowLine, layout)
      hasRows ||= record !== undefined
      if (record) yield record
      rowLine += lines.length
      pendingSize = 0
    }
  }

  for await (const { text, line } of readLines(
    layout.hasMacLineEnds ? withLineFeeds(chunks) : chunks,
    file,
  )) {
    if (line === layout.line) refuseRepeatedColumns(file, layout)
    if (line <= layout.line) continue
    pendingSize += text.length + 1
    if (pendingSize > RECORD_LIMIT) throw recordTooLarge(file, rowLine)
    pending.push(`${text.replace(/\r\r?$/, '')}\n`)
    parser.write(pending.at(-1))
    yield* takeRows()
    if (parser.errored)
      throw new FileError(file, `not valid CSV (${causeOf(parser.errored)})`, `line ${rowLine}`)
  }
  const endError = await new Promise((resolve) => parser.end(resolve))
  yield* takeRows()
  if (endError) yield brokenRecord(file, rowLine, 'a quote is not closed before the end of the file')
  else if (!hasRows && file !== nameOf('-')) throw new FileError(file, 'is empty below its header')
}

async function* withLineFeeds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield chunk.replaceAll('\r', '\n')
}

function refuseRepeatedColumns(file: string, { columns, line }: TableLayout): void {
  const meaningful = [...TEXT_NAMES, ...SUMMARY_NAMES, ...ID_NAMES]
  const repeated = columns.find(
    (name, index) => columns.indexOf(name) < index && meaningful.includes(plainName(name)),
  )
  if (repeated) throw new FileError(file, `two columns are named "${repeated}"`, `line ${line}`)
}

function toRecord(
  record: string[],
  raw: string,
  file: string,
  line: number,
  layout: TableLayout,
): RawRecord | undefined {
  const { columns } = layout
  const isBlank = (cell: string): boolean => cell.trim() === ''
  // Files that were joined repeat their header.
  const isHeader = columns.every((name, index) => record[index]?.trim() === name)
  if (record.every(isBlank) || isHeader) return undefined

  // Stray quotes within a line are let through, but one that swallows a line end has run two rows together.
  const isRunOn = (cell: string): boolean =>
    cell.includes('\n') && !raw.includes(`"${cell.replaceAll('"', '""')}"`)
  if (record.some(isRunOn))
    return brokenRecord(file, line, 'a quote is not closed, or not doubled inside a cell')

  const width = columns.findLastIndex((name) => name !== '') + 1
  if (record.length < width || !record.slice(columns.length).every(isBlank)) {
    return brokenRecord(
      file,
      line,
      `the header has ${columns.length} columns, but this row has ${record.length}`,
    )
  }
  const cells = layout.isPadded ? record.map((cell) => cell.trim()) : record
  const named = columns
    .map((name, index) => [name, readCell(cells[index] ?? '')])
    .filter(([name]) => name !== '')
  return { file, line, fields: Object.fromEntries(named) }
}

/** A table has no lists, so those who export one write it as JSON. */
function readCell(cell: string): unknown {
  if (!/^\[["[]/.test(cell)) return cell
  try {
    return JSON.parse(cell)
  } catch {
    return cell
  }
}
