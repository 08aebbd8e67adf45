import type * as crypto from 'node:crypto'
import { createRequire } from 'node:module'

let loaded: typeof crypto | undefined

/** Loads `node:crypto` on first use, which spares `sumo summarize` its start-up. */
export function sha256(): crypto.Hash {
  loaded ??= createRequire(import.meta.url)('node:crypto') as typeof crypto
  return loaded.createHash('sha256')
}
