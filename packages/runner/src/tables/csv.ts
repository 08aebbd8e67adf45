import { escapeTerminal } from '@sumo/tree-view'

export type CsvCell = string | number | undefined

/** Text that a spreadsheet would run as a formula gets a `'` before it. Numbers stay numbers, negative ones too. */
export async function formatCsv(rows: CsvCell[][]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync')
  return stringify(rows, { escape_formulas: true, cast: { string: (text) => escapeTerminal(text) } })
}
