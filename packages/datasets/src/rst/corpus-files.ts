import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { causeOf } from '@sumo/internal/errors'
import { readTar } from '../formats/tar'
import { collectBytes, MEGABYTE, openBytes, peekBytes, tooLarge } from '../io/bytes'
import { FileError, toFileError } from '@sumo/internal/file-error'
import { readText, toText } from './read-files'

/** A file in a folder or in an archive. */
export interface CorpusFile {
  /** The path below the corpus, with `/` between its parts. */
  path: string
  /** The last part of the path. */
  base: string
  /** What messages call it. */
  name: string
  read(): Promise<string>
}

export const TREEBANK_ARCHIVE = /\.(?:tar(?:\.[gx]z)?|tgz)$/i
const ARCHIVE_LIMIT = 1024 * MEGABYTE
const XZ_MAGIC = Buffer.from([0xfd, 0x37, 0x7a, 0x58, 0x5a, 0])
/** Hidden files, what macOS adds to archives, and the sources that GUM's repository is built from. */
export const IGNORED = /(^|\/)(\.[^./]|__MACOSX\/|_build\/)/

/** Every file in a folder, or in a `.tar`, `.tar.gz` or `.tar.xz` archive, which is not unpacked to disk. */
export async function listCorpusFiles(location: string): Promise<CorpusFile[]> {
  const describe = (path: string, read: (name: string) => Promise<string>): CorpusFile => {
    const name = join(location, path)
    return { path, base: path.slice(path.lastIndexOf('/') + 1), name, read: () => read(name) }
  }
  const files: CorpusFile[] = []
  try {
    if ((await stat(location)).isDirectory()) {
      const entries = await readdir(location, { recursive: true })
      files.push(...entries.map((path) => describe(path.replaceAll('\\', '/'), readText)))
    } else {
      for await (const { name, bytes } of readTar(unpack(location), location, () => true)) {
        files.push(describe(name, async (label) => toText(bytes, label)))
      }
    }
  } catch (error) {
    throw toFileError(location, error)
  }
  return files.filter(({ path }) => !IGNORED.test(path)).sort((a, b) => (a.path < b.path ? -1 : 1))
}

/** The plain tar data of an archive, as it is unpacked. */
export async function* unpack(path: string): AsyncGenerator<Buffer> {
  const packed = await peekBytes(openBytes(path), XZ_MAGIC.length)
  const isXz = packed.head.subarray(0, XZ_MAGIC.length).equals(XZ_MAGIC)
  const { head, all } = await peekBytes(isXz ? decompressXz(packed.all, path) : packed.all, 262)
  try {
    if (head.toString('latin1', 257, 262) !== 'ustar') {
      throw new FileError(path, 'expected a folder, or a .tar, .tar.gz or .tar.xz archive')
    }
    let size = 0
    for await (const chunk of all) {
      if ((size += chunk.length) > ARCHIVE_LIMIT) throw tooLarge(path, ARCHIVE_LIMIT)
      yield chunk
    }
  } finally {
    await all.return?.()
  }
}

async function* decompressXz(source: AsyncIterable<Buffer>, path: string): AsyncGenerator<Buffer> {
  // Node sees only a default export in this CommonJS package, and bundlers only the named one.
  const xz = await import('xz-decompress')
  const { XzReadableStream } = xz.default ?? xz
  const packed = new Uint8Array(await collectBytes(source, path, ARCHIVE_LIMIT))
  const stream = new XzReadableStream(new Blob([packed]).stream())
  try {
    for await (const chunk of stream as unknown as AsyncIterable<Uint8Array>) yield Buffer.from(chunk)
  } catch (error) {
    throw new FileError(path, `the xz data is damaged or cut off (${causeOf(error)})`)
  }
}
