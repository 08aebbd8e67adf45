import { nameOf } from '@sumo/internal/errors'
import { openBytes, peek } from '../io/bytes'
import { decodeStream } from '../io/decode'
import { FileError } from '@sumo/internal/file-error'
import { HIGHLIGHT_MARK } from './story'
import { findTableLayout, type TableLayout } from './table-header'

/** A file whose format is known, and its content from the start. */
export type Detected =
  | { format: 'parquet' }
  | { format: 'tar'; bytes: AsyncIterableIterator<Buffer> }
  | ({ chunks: AsyncIterableIterator<string>; head: string } & TextFormat)

type TextFormat =
  | { format: 'json-lines' | 'json-values' | 'story' | 'xml' | 'html' | 'plain' }
  | { format: 'table'; layout: TableLayout }

const HEAD_SIZE = 32_768
const TAR_HEADER_SIZE = 512

const UNREADABLE: [signature: string, cause: string][] = [
  [
    'PK\x03\x04',
    'is a zip archive, a workbook or a PyTorch file; unpack it, or save it as CSV or JSON Lines',
  ],
  ['\xd0\xcf\x11\xe0', 'is an Office file; save it as CSV'],
  ['\xfd7zXZ', 'is compressed with xz; unpack it, or use gzip'],
  ['BZh91AY', 'is compressed with bzip2; unpack it, or use gzip'],
  ['\x28\xb5\x2f\xfd', 'is compressed with Zstandard; unpack it, or use gzip'],
  ['ARROW1', 'is an Arrow file; save it as Parquet'],
  ['\xff\xff\xff\xff', 'is an Arrow file; save it as Parquet'],
  ['%PDF-', 'is a PDF document, not a corpus'],
  ['version https://git-lfs', 'is a Git LFS pointer, not the data; run "git lfs pull"'],
]

/**
 * Tells a file's format from its first bytes. A table is known by a column with one of the names in `required`.
 * Standard input is judged by its first line, so that a program that writes a line and waits gets an answer.
 * A blank line counts as the first only with `blankLines`.
 */
export async function detectFormat(path: string, required: string[], blankLines = false): Promise<Detected> {
  const file = nameOf(path)
  const { seen, all: bytes } = await peek(openBytes(path), (chunks) => {
    const start = Buffer.concat(chunks)
    return start.length >= TAR_HEADER_SIZE || start.includes('\n')
  })
  const start = Buffer.concat(seen).toString('latin1', 0, TAR_HEADER_SIZE)
  if (start.startsWith('ustar', 257) && start.includes('\0')) return { format: 'tar', bytes }

  const cause = UNREADABLE.find(([signature]) => start.startsWith(signature))?.[1]
  if (cause || start.startsWith('PAR1')) {
    await bytes.return?.()
    if (cause) throw new FileError(file, cause)
    if (path === '-' || /\.gz$/i.test(path))
      throw new FileError(file, 'Parquet can be read only from a plain file')
    return { format: 'parquet' }
  }

  const { seen: texts, all: chunks } = await peek(decodeStream(bytes, file), (texts) => {
    const head = texts.join('')
    return head.length >= HEAD_SIZE || (path === '-' && (blankLines ? head : head.trimStart()).includes('\n'))
  })
  const head = texts.join('')
  return { ...textFormat(head, path, required), chunks, head }
}

export function isHtml(text: string): boolean {
  return /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b/i.test(text.trimStart())
}

function textFormat(head: string, path: string, required: string[]): TextFormat {
  const text = head.trimStart()
  if (path !== '-' && /^\{(?:[ \t\r]*\n|[^\n]*[,[{]\r?\n[ \t]+["[])/.test(text))
    return { format: 'json-values' }
  if (/^\{\s*["'}]/.test(text)) return { format: 'json-lines' }
  if (/^\[\s*(?:[{\]]|$)/.test(text) || (path !== '-' && /^\[\s*"/.test(text)))
    return { format: 'json-values' }
  if (isHtml(text)) return { format: 'html' }
  if (/^<(?:\?xml|!doctype|nitf)/i.test(text)) return { format: 'xml' }

  const layout = findTableLayout(head, required, /\.[ct]sv(?:\.gz)?$/i.test(path))
  if (layout) return { format: 'table', layout }
  if (HIGHLIGHT_MARK.test(text)) return { format: 'story' }
  // JSON Lines with a broken first line.
  const isJsonLines = /^\{"[^"\n]+" ?:/m.test(text) || /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path)
  if (isJsonLines) return { format: 'json-lines' }
  return { format: /\.json(?:\.gz)?$/i.test(path) ? 'json-values' : 'plain' }
}
