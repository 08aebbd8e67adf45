export type Fields = Record<string, unknown>

/** One record as its format holds it, before its fields are given a meaning. */
export interface RawRecord {
  file: string
  line?: number
  /** Stands in for `line` in formats that have no lines. */
  row?: number
  fields: Fields
  /** Set when the reader named the fields itself, so that the user's field names do not apply. */
  hasFixedFields?: boolean
  /** A blank line, which has no position among the records. */
  isBlank?: boolean
  problem?: { reason: 'broken' | 'empty' | 'short-summary' | 'missing'; cause: string }
}

export function brokenRecord(file: string, line: number | undefined, cause: string): RawRecord {
  return { file, line, fields: {}, problem: { reason: 'broken', cause } }
}

export function placeOf({ line, row }: RawRecord): string | undefined {
  if (line !== undefined) return `line ${line}`
  return row === undefined ? undefined : `row ${row}`
}
