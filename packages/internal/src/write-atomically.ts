// Node only.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { explainFileError } from './errors'

/** A file's bytes, or a function that writes them to the path that it is given. */
type Content = Uint8Array | ((path: string) => Promise<void>)

const TEMPORARY = /^\..+\.[\da-f]{8}\.tmp$/

/**
 * Writes files, by path, so that each is whole or untouched, even if other processes write the same ones. All are
 * written under temporary names before any is renamed. Bytes are written with no pause in which a signal handler could
 * end the process; for a function, `onExit` can be given the means to tidy up, and returns what cancels that.
 */
export async function writeAtomically(
  files: Record<string, Content>,
  onExit?: (discard: () => void) => () => void,
): Promise<void> {
  const ending = `${crypto.randomUUID().slice(0, 8)}.tmp`
  const temporaryOf = (path: string): string => join(dirname(path), `.${basename(path)}.${ending}`)
  const begun: string[] = []
  const discard = (): void => begun.forEach((path) => rmSync(temporaryOf(path), { force: true }))
  const stopWatching = onExit?.(discard)
  let current = ''
  try {
    for (current of Object.keys(files)) {
      const content = files[current]
      mkdirSync(dirname(current), { recursive: true })
      begun.push(current)
      if (typeof content === 'function') await content(temporaryOf(current))
      else writeFileSync(temporaryOf(current), content)
    }
    for (current of begun) renameSync(temporaryOf(current), current)
  } catch (error) {
    discard()
    throw explainFileError(current, 'write', error)
  } finally {
    // A signal that has come but not been handled is lost with its handler. Two turns of the event loop deliver it.
    if (stopWatching) await new Promise((resume) => setImmediate(() => setImmediate(resume)))
    stopWatching?.()
  }
}

/** Removes the temporary files that a kill has left in a folder which nothing else is writing to. */
export function removeTemporaryFiles(folder: string): void {
  for (const name of readdirSync(folder))
    if (TEMPORARY.test(name)) rmSync(join(folder, name), { force: true })
}
