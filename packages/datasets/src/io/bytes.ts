import { createReadStream } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { nameOf } from '@sumo/internal/errors'
import { FileError, toFileError } from '@sumo/internal/file-error'

export const MEGABYTE = 2 ** 20

/** The bytes of a file, or of standard input for `-`, unzipped if they are gzipped. */
export async function* openBytes(path: string): AsyncGenerator<Buffer> {
  try {
    yield* gunzipped(path === '-' ? process.stdin : createReadStream(path))
  } catch (error) {
    throw toFileError(nameOf(path), error)
  }
}

export async function* gunzipped(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { head, all } = await peekBytes(source, 2)
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* all
  const { createGunzip } = await import('node:zlib')
  // A failure reaches the caller through the iterator, which leaves the callback nothing to do.
  yield* pipeline(Readable.from(all, { objectMode: false }), createGunzip({ chunkSize: 65536 }), () => {})
}

export function tooLarge(file: string, limit: number): FileError {
  return new FileError(file, `is larger than the limit of ${limit / MEGABYTE} MB`)
}

/** Everything in a stream, refused as soon as it passes `limit` bytes. */
export async function collectBytes(
  source: AsyncIterable<Buffer>,
  file: string,
  limit: number,
): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of source) {
    size += chunk.length
    if (size > limit) throw tooLarge(file, limit)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Reads ahead until `isEnough`, and gives what it saw beside the whole stream, which starts over. */
export async function peek<Chunk>(
  source: AsyncIterable<Chunk>,
  isEnough: (seen: Chunk[]) => boolean,
): Promise<{ seen: Chunk[]; all: AsyncIterableIterator<Chunk> }> {
  const iterator = source[Symbol.asyncIterator]()
  const seen: Chunk[] = []
  do {
    const next = await iterator.next()
    if (next.done) break
    seen.push(next.value)
  } while (!isEnough(seen))

  const waiting = [...seen]
  // Not a generator: one that never started would not pass `return` on, and the file would stay open.
  const all: AsyncIterableIterator<Chunk> = {
    [Symbol.asyncIterator]: () => all,
    next: async () => (waiting.length > 0 ? { value: waiting.shift() as Chunk } : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
  }
  return { seen, all }
}

export async function peekBytes(
  source: AsyncIterable<Buffer>,
  count: number,
): Promise<{ head: Buffer; all: AsyncIterableIterator<Buffer> }> {
  const { seen, all } = await peek(source, (chunks) => Buffer.concat(chunks).length >= count)
  return { head: seen.length === 1 ? seen[0] : Buffer.concat(seen), all }
}
