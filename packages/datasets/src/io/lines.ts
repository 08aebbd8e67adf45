import { nameOf } from '@sumo/internal/errors'
import { MEGABYTE, openBytes } from './bytes'
import { decodeStream } from './decode'
import { FileError } from '@sumo/internal/file-error'

export interface Line {
  text: string
  /** From 1. */
  line: number
}

/** The most that one record may hold, in bytes or characters. */
export const RECORD_LIMIT = 64 * MEGABYTE

export function recordTooLarge(file: string, line: number): FileError {
  return new FileError(
    file,
    `a record is larger than the limit of ${RECORD_LIMIT / MEGABYTE} MB`,
    `line ${line}`,
  )
}

/**
 * The lines of a text stream, each as soon as it ends. A lone carriage return ends lines only in a file that
 * starts without line feeds: news text has stray ones, which would put line-aligned files out of step.
 */
export async function* readLines(chunks: AsyncIterable<string>, file: string): AsyncGenerator<Line, void> {
  let separator: string | undefined
  let held = ''
  let line = 1
  for await (const chunk of chunks) {
    separator ??= chunk.includes('\n') ? '\n' : /\r[^\r]/.test(chunk) ? '\r' : undefined
    const pieces = separator ? chunk.split(separator) : [chunk]
    pieces[0] = held + pieces[0]
    held = pieces.pop() as string
    for (const text of pieces) yield { text, line: line++ }
    if (held.length > RECORD_LIMIT) throw recordTooLarge(file, line)
  }
  if (held !== '') yield { text: held, line }
}

export function readFileLines(path: string): AsyncGenerator<Line, void> {
  return readLines(decodeStream(openBytes(path), nameOf(path)), nameOf(path))
}
