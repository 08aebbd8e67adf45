import type { Example } from '@sumo/text'
import { readJsonLines } from '../formats/json-lines'
import { placeOf } from '../formats/raw-record'
import { nameOf, openBytes } from '../io/bytes'
import { decodeStream } from '../io/decode'
import { causeOf, describeProblem, FileError } from '../io/errors'
import { readId } from './fields'
import { toExample } from './to-example'
import type { CorpusEntry, CorpusOptions, SkippedRecord } from './types'

/** The examples of one or more corpora, in order and one at a time. `-` is standard input. */
export async function* readCorpus(
  paths: string | string[],
  options: CorpusOptions = {},
): AsyncIterable<Example> {
  for await (const { example, skipped } of readCorpusEntries(paths, options)) {
    if (example) yield example
    else if (skipped.reason === 'broken' && !options.skipBad) throw new Error(skipped.message)
    else options.onSkip?.(skipped)
  }
}

/** As `readCorpus`, but a record that gives no example comes in its place as `{ skipped }`, and is never an error. */
export async function* readCorpusEntries(
  paths: string | string[],
  options: Omit<CorpusOptions, 'skipBad' | 'onSkip'> = {},
): AsyncIterable<CorpusEntry> {
  let position = 0
  for (const path of [paths].flat()) {
    const file = nameOf(path)
    const before = position
    for await (const record of readJsonLines(decodeStream(openBytes(path), file), file)) {
      let id = String(++position)
      const skip = (reason: SkippedRecord['reason'], cause: string): CorpusEntry => ({
        skipped: {
          reason,
          message: describeProblem(file, cause, placeOf(record)),
          file,
          line: record.line,
          id,
        },
      })
      let entry: CorpusEntry
      try {
        if (record.problem) throw new Error(record.problem.cause)
        id = readId(record.fields, options.idField) ?? id
        const example = toExample(record.fields, id, options)
        entry = example.text.trim() === '' ? skip('empty', 'has no text') : { example }
      } catch (error) {
        entry = skip('broken', causeOf(error))
      }
      yield entry
    }
    if (position === before && path !== '-') throw new FileError(file, 'is empty')
  }
}
