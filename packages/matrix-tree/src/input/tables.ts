// Every table in this package has n + 1 rows, one for each head and the root's last, of n dependents.
// In a labelled table each of those cells is a run of labels.
import { scoreError } from '@sumo/internal/arc-scores'
import { describe, isList } from '@sumo/internal/checks'
import type { Kernel } from '../kernel/kernel'
import type { ArcTable, Table } from '../types'
import type { Source } from './source'

/** Where a head's row begins in a flat `arcs`, or for head n in a flat `roots`. */
function rowStart({ size, width, index, labelCount = 1 }: Source, head: number): number {
  return (head < size ? index * width + head : index) * width * labelCount
}

/** A head's values as one flat list, and where they begin in it. */
function rowOf(source: Source, head: number): { row: ArrayLike<unknown>; start: number } {
  const { size, labelCount } = source
  const list: ArrayLike<unknown> = head < size ? source.arcs : source.roots
  if (!isList(list[0])) return { row: list, start: rowStart(source, head) }
  const row = (head < size ? list[head] : list) as ArrayLike<ArrayLike<unknown> | undefined>
  if (labelCount === undefined) return { row, start: 0 }
  const flat = Array.from(
    { length: size * labelCount },
    (_, cell) => row[Math.floor(cell / labelCount)]?.[cell % labelCount],
  )
  return { row: flat, start: 0 }
}

/** How many rows from `head` on lie end to end in the caller's arrays. */
function adjacentRows({ size, width, arcs }: Source, head: number): number {
  return head === 0 && size > 0 && size === width && !isList(arcs[0]) ? size : 1
}

function createTable({ size, labelCount = 1 }: Source): Float64Array {
  return new Float64Array((size + 1) * size * labelCount)
}

/** Copies the caller's values unchecked, with NaN for what is not a number. */
export function copyTable<Values extends Table>(source: Source, table: Values): Values {
  const { size, labelCount = 1 } = source
  for (let head = 0, at = 0; head <= size; head += adjacentRows(source, head)) {
    const { row, start } = rowOf(source, head)
    const count = adjacentRows(source, head) * size * labelCount
    if (row instanceof Float64Array || row instanceof Float32Array)
      table.set(row.subarray(start, start + count), at)
    else {
      for (let offset = 0; offset < count; offset++) {
        const value = row[start + offset]
        table[at + offset] = typeof value === 'number' ? value : NaN
      }
    }
    at += count
  }
  return table
}

/** How the caller would write a cell of a table, and what they put there. */
function findCell(source: Source, cell: number): [place: string, value: unknown] {
  const { size, labelCount = 1 } = source
  const head = Math.floor(cell / (size * labelCount))
  const offset = cell % (size * labelCount)
  const { row, start } = rowOf(source, head)
  const label = source.labelCount === undefined ? '' : `[${offset % labelCount}]`
  return [
    `${head < size ? `arcs[${head}]` : 'roots'}[${Math.floor(offset / labelCount)}]${label}`,
    row[start + offset],
  ]
}

/** `copyTable` for scores, whose diagonal becomes `-Infinity`. */
export function copyScores<Values extends Table>(source: Source, table: Values): Values {
  const { size, labelCount = 1 } = source
  copyTable(source, table)
  for (let node = 0; node < size; node++) {
    for (let label = 0; label < labelCount; label++) table[node * (size + 1) * labelCount + label] = -Infinity
  }
  return table
}

/** Checks and copies scores, into a kernel's own table if one is given. */
export function readScores(source: Source, kernel?: Kernel): Float64Array {
  const table = copyScores(source, kernel?.scores ?? createTable(source))
  if (kernel?.scoresAreValid()) return table
  for (let cell = 0; cell < table.length; cell++) {
    if (!(table[cell] < Infinity)) throw scoreError(source.caller, ...findCell(source, cell))
  }
  return table
}

/** Checks and copies finite values, which become 0 wherever `scores` forbids. */
export function readValues(source: Source, scores: Float64Array): Float64Array {
  const table = copyTable(source, createTable(source))
  for (let cell = 0; cell < table.length; cell++) {
    if (scores[cell] === -Infinity) table[cell] = 0
    if (Number.isFinite(table[cell])) continue
    const [place, value] = findCell(source, cell)
    throw new RangeError(`${source.caller}: ${place} must be a finite number, got ${describe(value)}`)
  }
  return table
}

/** A copy of a table, as the caller gets it. */
export function splitTable<Values extends Table>(table: Values, size: number): ArcTable<Values> {
  const arcCount = (table.length / (size + 1)) * size
  return { arcs: table.slice(0, arcCount) as Values, roots: table.slice(arcCount) as Values }
}

/** Copies a table to where its graph lies in a batch's results. */
export function writeTable(table: Table, source: Source, results: ArcTable<Table>): void {
  const { size, labelCount = 1 } = source
  const rowLength = size * labelCount
  for (let head = 0; head <= size; head += adjacentRows(source, head)) {
    const rows = table.subarray(head * rowLength, (head + adjacentRows(source, head)) * rowLength)
    results[head < size ? 'arcs' : 'roots'].set(rows, rowStart(source, head))
  }
}
