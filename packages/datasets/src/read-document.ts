import { type DocumentFormat, parseDocument } from '@sumo/documents'
import { nameOf } from '@sumo/internal/errors'
import { checkOptionNames } from '@sumo/internal/options'
import type { Document } from '@sumo/text'
import { collectBytes, MEGABYTE, openBytes } from './io/bytes'

/** The options of `readDocument`. */
export interface DocumentOptions {
  /** By default it is told from the content and the file's name. */
  format?: DocumentFormat
}

const DOCUMENT_LIMIT = 64 * MEGABYTE

/** `parseDocument` of `@sumo/documents` for a file, which may be gzipped, or for standard input (`-`). */
export async function readDocument(path: string, options: DocumentOptions = {}): Promise<Document> {
  checkOptionNames('readDocument', options, ['format'])
  const { format } = options
  const name = nameOf(path)
  return parseDocument(await collectBytes(openBytes(path), name, DOCUMENT_LIMIT), { format, name })
}
