import type * as crypto from 'node:crypto'
import { readdir, stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { readBytes } from '@sumo/internal/read-bytes'

let loaded: typeof crypto | undefined

/** Loads `node:crypto` on first use, which spares `sumo summarize` its start-up. */
export function sha256(): crypto.Hash {
  loaded ??= createRequire(import.meta.url)('node:crypto') as typeof crypto
  return loaded.createHash('sha256')
}

/** Of a file, or of the files in a model's folder; undefined for a name that is no path. */
export async function hashOfFiles(path: string | undefined): Promise<string | undefined> {
  const found = path === undefined ? undefined : await stat(path).catch(() => undefined)
  if (path === undefined || found === undefined) return undefined
  const entries = found.isDirectory() ? await readdir(path, { withFileTypes: true }) : undefined
  const files = entries
    ?.filter((entry) => entry.isFile() && !entry.name.includes('.partial'))
    .map(({ name }) => join(path, name))
  const hash = sha256()
  for (const file of files?.sort() ?? [path]) hash.update(await readBytes(file))
  return hash.digest('hex').slice(0, 16)
}
