// Every table in this package has n + 1 rows, one for each head and the root's last, of n dependents.
// In a labelled table each of those cells is a run of labels.
import { describe, isList, scoreError } from '@sumo/internal/arc-scores'
import { MAX_KEPT_NODES } from '../fast/engine'
import type { ArcTable } from '../types'
import type { Source } from './source'

/** Gives the memory for a table, which need not be cleared. */
export type Allocate = (length: number) => Float64Array

export const allocateFresh: Allocate = (length) => new Float64Array(length)

/** An allocator whose every table overwrites the one before, for input that does not outlive its call. */
export function createReusing(): Allocate {
  let table = new Float64Array(0)
  return (length) => {
    if (length === table.length) return table
    if (length > (MAX_KEPT_NODES + 1) * MAX_KEPT_NODES) return new Float64Array(length)
    const fits = length * table.BYTES_PER_ELEMENT <= table.buffer.byteLength
    return (table = fits ? new Float64Array(table.buffer, 0, length) : new Float64Array(length))
  }
}

/** Where a head's row begins in a flat `arcs`, or for head n in a flat `roots`. */
function rowStart({ size, width, index, labelCount = 1 }: Source, head: number): number {
  return (head < size ? index * width + head : index) * width * labelCount
}

/** Copies values for as long as they are numbers from `least` up to the largest finite one; returns how many. */
function copyValid(
  row: ArrayLike<unknown>,
  start: number,
  count: number,
  table: Float64Array,
  at: number,
  least: number,
): number {
  for (let offset = 0; offset < count; offset++) {
    const value = row[start + offset]
    if (typeof value !== 'number' || !(value >= least && value < Infinity)) return offset
    table[at + offset] = value
  }
  return count
}

function copyTable(source: Source, allocate: Allocate, scores: Float64Array | undefined): Float64Array {
  const { caller, size, labelCount = 1 } = source
  const rowLength = size * labelCount
  const table = allocate((size + 1) * rowLength)
  const least = scores ? -Number.MAX_VALUE : -Infinity
  const isNested = isList(source.arcs[0])
  for (let head = 0; head <= size; head++) {
    let row = (
      head === size ? source.roots : isNested ? source.arcs[head] : source.arcs
    ) as ArrayLike<unknown>
    const start = isNested ? 0 : rowStart(source, head)
    if (source.labelCount !== undefined && isList(row[0])) {
      row = Array.from(row as ArrayLike<ArrayLike<unknown>>).flatMap((labels) => Array.from(labels))
    }
    const at = head * rowLength
    for (let done = 0; ; done++) {
      done += copyValid(row, start + done, rowLength - done, table, at + done, least)
      if (done === rowLength) break
      const dependent = Math.floor(done / labelCount)
      if (dependent === head || scores?.[at + done] === -Infinity) continue
      const label = source.labelCount === undefined ? '' : `[${done % labelCount}]`
      const place = `${head < size ? `arcs[${head}]` : 'roots'}[${dependent}]${label}`
      if (!scores) throw scoreError(caller, place, row[start + done])
      throw new RangeError(`${caller}: ${place} must be a finite number, got ${describe(row[start + done])}`)
    }
  }
  return table
}

/** Checks and copies scores. The diagonal becomes `-Infinity`. */
export function readScores(source: Source, allocate: Allocate): Float64Array {
  const { size, labelCount = 1 } = source
  const table = copyTable(source, allocate, undefined)
  for (let node = 0; node < size; node++) {
    for (let label = 0; label < labelCount; label++) table[node * (size + 1) * labelCount + label] = -Infinity
  }
  return table
}

/** Checks and copies finite values, which become 0 wherever `scores` forbids. */
export function readValues(source: Source, allocate: Allocate, scores: Float64Array): Float64Array {
  const table = copyTable(source, allocate, scores)
  for (let cell = 0; cell < table.length; cell++) if (scores[cell] === -Infinity) table[cell] = 0
  return table
}

/** A copy of a table, as the caller gets it. */
export function splitTable(table: Float64Array, size: number): ArcTable {
  const arcCount = (table.length / (size + 1)) * size
  return { arcs: table.slice(0, arcCount), roots: table.slice(arcCount) }
}

/** Copies a table to where its graph lies in a batch's results. */
export function writeTable(table: Float64Array, source: Source, results: ArcTable): void {
  const { size, width, labelCount = 1 } = source
  const rowLength = size * labelCount
  const rowsAtOnce = size === width ? size : 1
  for (let head = 0; head < size; head += rowsAtOnce) {
    results.arcs.set(
      table.subarray(head * rowLength, (head + rowsAtOnce) * rowLength),
      rowStart(source, head),
    )
  }
  results.roots.set(table.subarray(size * rowLength), rowStart(source, size))
}
