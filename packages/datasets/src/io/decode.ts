import { isUtf8 } from 'node:buffer'
import { peekBytes } from './bytes'
import { FileError } from './errors'

/** Text from UTF-8, UTF-16 or Windows-1252 bytes, without a byte order mark. `file` is for the error on other data. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const encoding = utf16Encoding(bytes)
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : decodeEightBit(bytes)
  if (text.includes('\0')) throw notText(file)
  return text.replace(/^\ufeff+/, '')
}

/** `decodeText` for a stream. Text is passed on as soon as it arrives. */
export async function* decodeStream(source: AsyncIterable<Buffer>, file: string): AsyncGenerator<string> {
  const { head, all } = await peekBytes(source, 2)
  const encoding = utf16Encoding(head)
  let isFirst = true
  for await (const text of encoding ? decodeUtf16Stream(all, encoding) : decodeEightBitStream(all)) {
    if (text === '') continue
    // A single zero, or a later one, is damage to one record, which that record's reader reports with its line.
    if (isFirst && /\0[^\0]*\0/.test(text.slice(0, 64))) throw notText(file)
    yield isFirst ? text.replace(/^\ufeff+/, '') : text
    isFirst = false
  }
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\r\n|\r\n?/g, '\n')
}

function notText(file: string): FileError {
  return new FileError(file, 'is not text in UTF-8, UTF-16 or Windows-1252')
}

/** By the byte order mark or, without one, by the zero half of a first Latin letter. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be'
  return undefined
}

function decodeEightBit(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()
  // Without `stream`, some releases of Node 20 and 22 take a short cut that decodes this as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}

async function* decodeUtf16Stream(source: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding)
  for await (const chunk of source) yield decoder.decode(chunk, { stream: true })
  yield decoder.decode()
}

async function* decodeEightBitStream(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let held: Buffer = Buffer.alloc(0)
  for await (const chunk of source) {
    const bytes = held.length > 0 ? Buffer.concat([held, chunk]) : chunk
    const end = lastWholeCharacter(bytes)
    held = bytes.subarray(end)
    yield decodeLines(bytes.subarray(0, end))
  }
  yield decodeLines(held)
}

/** Where to cut so that no UTF-8 character is split: before a final multi-byte character, whole or not. */
function lastWholeCharacter(bytes: Buffer): number {
  for (let index = bytes.length - 1; index >= Math.max(0, bytes.length - 4); index--) {
    if (bytes[index] >= 0xc0) return index
    if (bytes[index] < 0x80) break
  }
  return bytes.length
}

/** Line by line where the bytes are not all UTF-8, so that one stray byte does not garble other records. */
function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  const lines = bytes.toString('latin1').split('\n')
  return lines.map((line) => decodeEightBit(Buffer.from(line, 'latin1'))).join('\n')
}
