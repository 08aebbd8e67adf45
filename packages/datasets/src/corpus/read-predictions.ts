import { readJsonLines } from '../formats/json-lines'
import { nameOf, openBytes } from '../io/bytes'
import { decodeStream } from '../io/decode'
import { FileError } from '../io/errors'
import { findField, PREDICTION_NAMES, readId } from './fields'
import { readSummary } from './summary-lines'
import type { FieldOptions } from './types'

/** A system's summaries, each with one sentence a line: by document id, or in the order of the corpus. */
export type Predictions =
  { matchBy: 'id'; summaries: Map<string, string> } | { matchBy: 'position'; summaries: string[] }

export type PredictionOptions = Pick<FieldOptions, 'summaryField' | 'idField'>

/** Another system's summaries. Records with ids are matched by id; plain lines and records without, by position. */
export async function readPredictions(path: string, options: PredictionOptions = {}): Promise<Predictions> {
  const file = nameOf(path)
  const summaries = new Map<string, string>()
  for await (const { fields, problem, line } of readJsonLines(decodeStream(openBytes(path), file), file)) {
    const name = findField(Object.keys(fields), PREDICTION_NAMES, options.summaryField)
    const id = readId(fields, options.idField)
    if (problem || !name || !id)
      throw new FileError(file, problem?.cause ?? 'no id or summary', `line ${line}`)
    summaries.set(id, readSummary(fields[name], name))
  }
  return { matchBy: 'id', summaries }
}
