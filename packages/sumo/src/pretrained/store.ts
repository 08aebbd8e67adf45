import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { explainFileError } from '@sumo/internal/errors'

/** Writes a whole file or none, with no pause for a signal handler, even if other processes write the same one. */
export function store(path: string, bytes: Uint8Array): void {
  const temporary = `${path}.${randomUUID()}.tmp`
  try {
    mkdirSync(dirname(path), { recursive: true })
  } catch (error) {
    throw explainFileError(dirname(path), 'write', error)
  }
  try {
    writeFileSync(temporary, bytes)
    renameSync(temporary, path)
  } catch (error) {
    rmSync(temporary, { force: true })
    throw explainFileError(path, 'write', error)
  }
}
