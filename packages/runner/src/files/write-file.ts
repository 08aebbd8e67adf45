import { randomBytes } from 'node:crypto'
import { createWriteStream, rmSync } from 'node:fs'
import { mkdir, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { onExit } from 'signal-exit'
import { explainFileError } from './errors'

/** What to write: all at once, or in pieces as they are made. */
export type FileContent = string | Uint8Array | AsyncIterable<string | Uint8Array>

async function write(path: string, content: FileContent, gzip: boolean, mode?: number): Promise<void> {
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content
  const file = createWriteStream(path, { mode })
  await (gzip ? pipeline(pieces, createGzip(), file) : pipeline(pieces, file))
}

/**
 * Writes under a temporary name and then renames, so that `path` is either whole or untouched. A failure or
 * Ctrl-C removes the temporary file. Missing folders are made, and a name that ends in `.gz` is compressed.
 */
export async function writeFileAtomically(path: string, content: FileContent): Promise<void> {
  const gzip = path.endsWith('.gz')
  try {
    const existing = await stat(path).catch(() => undefined)
    if (existing?.isDirectory()) throw new Error(`${path}: cannot write: it is a folder`)
    // A rename would replace a device or a named pipe instead of writing to it.
    if (existing && !existing.isFile()) return await write(path, content, gzip)
    const target = existing ? await realpath(path) : path
    const temporary = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString('hex')}.tmp`)
    await mkdir(dirname(target), { recursive: true })
    const stopWatching = onExit(() => rmSync(temporary, { force: true }))
    try {
      await write(temporary, content, gzip, existing?.mode)
      await rename(temporary, target)
    } finally {
      await rm(temporary, { force: true })
      stopWatching()
    }
  } catch (error) {
    throw explainFileError(path, 'write', error)
  }
}
