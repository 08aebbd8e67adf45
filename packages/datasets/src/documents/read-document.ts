import { type Document, inferBlocks } from '@sumo/text'
import { collectBytes, MEGABYTE, nameOf, openBytes } from '../io/bytes'
import { decodeText, withUnixLineEnds } from '../io/decode'
import { FileError } from '../io/errors'

const DOCUMENT_LIMIT = 64 * MEGABYTE

/** One document with its blocks, from a file or, for `-`, from standard input. */
export async function readDocument(path: string): Promise<Document> {
  const file = nameOf(path)
  const bytes = await collectBytes(openBytes(path), file, DOCUMENT_LIMIT)
  const text = withUnixLineEnds(decodeText(bytes, file))
  if (text.trim() === '') throw new FileError(file, 'is empty')
  return { text, blocks: inferBlocks(text) }
}
