import { isRecord } from '@sumo/internal/checks'
import { causeOf } from '@sumo/internal/errors'
import { readLines } from '../io/lines'
import { brokenRecord, type RawRecord } from './raw-record'

export async function* readJsonLines(
  chunks: AsyncIterable<string>,
  file: string,
  blankLines = false,
): AsyncGenerator<RawRecord> {
  for await (const { text, line } of readLines(chunks, file)) {
    // Trimming also removes the byte order marks that joined files leave at the start of a line.
    const json = text.trim()
    if (json !== '') yield parseJsonRecord(json, file, line)
    else if (blankLines)
      yield { file, line, fields: {}, isBlank: true, problem: { reason: 'empty', cause: 'is blank' } }
  }
}

export function parseJsonRecord(json: string, file: string, line: number): RawRecord {
  let value: unknown
  try {
    value = JSON.parse(json)
  } catch (error) {
    return brokenRecord(file, line, `not valid JSON (${causeOf(error)})`)
  }
  if (!isRecord(value)) {
    return brokenRecord(file, line, 'expected a JSON object, such as {"id": "1", "text": "…"}')
  }
  return { file, line, fields: value }
}
