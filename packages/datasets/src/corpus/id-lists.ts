import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FileError, toFileError } from '@sumo/internal/file-error'
import { readFileLines } from '../io/lines'
import { chooseSplit, splitOfName } from '../formats/splits'

/** A document that a list asks for. */
export interface Listed {
  /** Its place in the lists, from 0. */
  rank: number
  file: string
  line: number
  source?: string
}

/** Reads lists of URLs or ids, in whose second column there may be a source. The result is in their order. */
export async function readIdLists(paths: string[], split?: string): Promise<Map<string, Listed>> {
  const { createHash } = await import('node:crypto')
  const listed = new Map<string, Listed>()
  for (const file of paths.flatMap((path) => listFiles(path, split))) {
    let isEmpty = true
    for await (const { text, line } of readFileLines(file)) {
      const entry = text.trim()
      const isUrl = /^https?:\/\//.test(entry)
      const [first, second] = entry
        .split(isUrl ? /\s/ : /[\t,;]/)
        .map((cell) => cell.trim().replace(/^"|"$/g, ''))
      if (first === '' || (isEmpty && /^(?:id|url)s?$/i.test(first))) continue
      if (first.startsWith('<')) throw new FileError(file, 'is an HTML page, not a list of ids or URLs')
      isEmpty = false
      const id = isUrl ? createHash('sha1').update(first).digest('hex') : first.replace(/\.story$/, '')
      if (!listed.has(id))
        listed.set(id, { rank: listed.size, file, line, source: isUrl ? sourceOfUrl(first) : second })
    }
    if (isEmpty) throw new FileError(file, 'is empty')
  }
  return listed
}

function sourceOfUrl(url: string): string | undefined {
  const host = url.match(/[./](cnn\.com|dailymail\.co\.uk)\b/)?.[1]
  return host?.split('.')[0]
}

function listFiles(path: string, split?: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path]
    const names = readdirSync(path).filter((name) => /^[^.].*\.(?:txt|[ct]sv|ids)(?:\.gz)?$/i.test(name))
    const files = names
      .sort()
      .map((name) => ({ name, split: splitOfName(name.replace(/[._-]ids\b/i, ''), split) }))
    if (!files.some((file) => file.split))
      throw new FileError(path, 'holds no list that is named for a split')
    return chooseSplit(
      files.filter((file) => file.split),
      path,
      split,
    ).map(({ name }) => join(path, name))
  } catch (error) {
    throw toFileError(path, error)
  }
}
