import { checkChoice } from '@sumo/internal/checks'
import { nameOf } from '@sumo/internal/errors'
import type { Document } from '@sumo/text'
import { collectBytes, MEGABYTE, openBytes } from '../io/bytes'
import { FileError, toFileError } from '../io/errors'
import { binaryFormat, decodeDocument, type DocumentFormat, FORMATS, textFormat } from './format'
import { readPlainText } from './plain-text'

/** The options of `readDocument`. */
export interface DocumentOptions {
  /** By default it is told from the content and the file's name. */
  format?: DocumentFormat
}

const DOCUMENT_LIMIT = 64 * MEGABYTE

async function parse(bytes: Buffer, file: string, given?: DocumentFormat): Promise<Document> {
  if (bytes.length === 0) throw new FileError(file, 'is empty')
  const binary = binaryFormat(bytes, file, given)
  if (binary === 'pdf') return (await import('./pdf/read-pdf')).readPdf(bytes, file)
  if (binary === 'docx') return (await import('./docx')).readDocx(bytes, file)
  const text = decodeDocument(bytes, file)
  if (text.trim() === '') throw new FileError(file, 'is empty')
  const format = given ?? textFormat(text, file)
  if (format === 'html') return (await import('./html')).readHtml(text, file)
  if (format === 'markdown') return (await import('./markdown')).readMarkdown(text, file)
  return readPlainText(text)
}

/**
 * One document with its blocks, from plain text, Markdown, HTML, PDF or DOCX, in a file or, for `-`, on
 * standard input. A format's libraries are loaded when it first comes up.
 */
export async function readDocument(path: string, { format }: DocumentOptions = {}): Promise<Document> {
  if (format !== undefined) checkChoice('readDocument: format', format, FORMATS)
  const file = nameOf(path)
  try {
    const document = await parse(await collectBytes(openBytes(path), file, DOCUMENT_LIMIT), file, format)
    if (document.text.trim() === '') throw new FileError(file, 'has no text')
    return document
  } catch (error) {
    const isTooDeep = error instanceof RangeError && error.message.includes('call stack')
    throw isTooDeep
      ? new FileError(file, 'nests its elements too deeply to be read')
      : toFileError(file, error)
  }
}
