import { FileError } from '@sumo/internal/file-error'
import { RECORD_LIMIT, recordTooLarge } from '../io/lines'
import { parseJsonRecord } from './json-lines'
import { brokenRecord, type RawRecord } from './raw-record'

const STRING_STOP = /["\\\n]/g

/**
 * The items of a JSON array, or JSON objects one after another, however they are spread over lines. This only
 * finds where each ends, so that `JSON.parse` never sees more than one.
 */
export async function* readJsonValues(
  chunks: AsyncIterable<string>,
  file: string,
): AsyncGenerator<RawRecord> {
  let line = 1
  let startLine = 1
  let depth = 0
  let isInArray = false
  let isInString = false
  let isEscaped = false
  let isInValue = false
  let held = ''

  for await (const chunk of chunks) {
    let start = 0
    for (let index = 0; index < chunk.length; index++) {
      if (isInString && !isEscaped) {
        STRING_STOP.lastIndex = index
        if (!STRING_STOP.test(chunk)) break
        index = STRING_STOP.lastIndex - 1
      }
      const character = chunk[index]
      if (character === '\n') line++
      if (!isInValue) {
        if (character === (isInArray ? ']' : '[')) isInArray = !isInArray
        else if (character === '{' || character === '"' || character === '[') isInValue = true
        else if (!/[\s,]/.test(character)) {
          throw new FileError(
            file,
            `not valid JSON (a record cannot start with "${character}")`,
            `line ${line}`,
          )
        }
        if (!isInValue) continue
        start = index
        startLine = line
      }

      if (isEscaped) isEscaped = false
      else if (character === '"') isInString = !isInString
      else if (isInString) isEscaped = character === '\\'
      else if (character === '{' || character === '[') depth++
      else if (character === '}' || character === ']') depth--

      // Past a lost quote there is no telling where records end.
      if (isInString && character === '\n') {
        throw new FileError(file, 'not valid JSON (a string is not closed)', `line ${line - 1}`)
      }
      if (depth === 0 && !isInString) {
        const json = held + chunk.slice(start, index + 1)
        yield parseJsonRecord(json.startsWith('"') ? `{"text":${json}}` : json, file, startLine)
        held = ''
        isInValue = false
      }
    }
    if (isInValue) held += chunk.slice(start)
    if (held.length > RECORD_LIMIT) throw recordTooLarge(file, startLine)
  }
  if (isInValue) yield brokenRecord(file, startLine, 'not valid JSON (the file ends inside this record)')
  else if (isInArray) throw new FileError(file, 'not valid JSON (the list is not closed)', `line ${line}`)
}
