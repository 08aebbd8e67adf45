import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { explainFileError } from '@sumo/internal/errors'

/**
 * Writes whole files, by path, even if other processes write the same ones. All are written before any is renamed,
 * and with no pause in which a signal handler could end the process.
 */
export function store(files: Record<string, Uint8Array>): void {
  const ending = `${crypto.randomUUID().slice(0, 8)}.tmp`
  const temporaryOf = (path: string): string => join(dirname(path), `.${basename(path)}.${ending}`)
  const begun: string[] = []
  let current = ''
  try {
    for (current of Object.keys(files)) {
      mkdirSync(dirname(current), { recursive: true })
      begun.push(current)
      writeFileSync(temporaryOf(current), files[current])
    }
    for (current of begun) renameSync(temporaryOf(current), current)
  } catch (error) {
    for (const path of begun) rmSync(temporaryOf(path), { force: true })
    throw explainFileError(current, 'write', error)
  }
}
