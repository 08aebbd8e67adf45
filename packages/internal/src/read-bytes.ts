import { readFile } from 'node:fs/promises'
import { causeOf, errorAt } from './errors'

/** A whole file, or a one-line error with its path and the cause. Node only. */
export function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((error: unknown) => {
    throw errorAt(path, error, causeOf(error))
  })
}
