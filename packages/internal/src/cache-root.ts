import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where downloads are kept: `SUMO_CACHE`, or `sumo` in `XDG_CACHE_HOME` or `~/.cache`. Node only. */
export function cacheRoot(): string {
  const { SUMO_CACHE, XDG_CACHE_HOME } = process.env
  return SUMO_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'sumo')
}
