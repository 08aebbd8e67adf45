import { isAbsolute, join } from 'node:path'
import { isBundledModel } from '@sumo/internal/bundled-models'
import { isRecord } from '@sumo/internal/checks'
import { errorAt, messageOf } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'

/** Reads a JSON object that may have only these keys. */
export async function readSettingsFile(
  file: string,
  keys: readonly string[],
): Promise<Record<string, unknown>> {
  const bytes = await readBytes(file)
  // Windows PowerShell writes UTF-16, always with a byte order mark.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  const text = new TextDecoder(encoding).decode(bytes)
  let settings: unknown
  try {
    settings = JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position === undefined ? '' : `:${text.slice(0, Number(position)).split('\n').length}`
    throw errorAt(`${file}${line}: not valid JSON`, error)
  }
  if (!isRecord(settings)) {
    throw new Error(`${file}: expected a JSON object`)
  }
  const unknown = Object.keys(settings).find((key) => !keys.includes(key))
  if (unknown !== undefined)
    throw new Error(`${file}: "${unknown}" is not a key; there are ${keys.join(', ')}`)
  return settings
}

/** A split of a corpus that `sumo fetch` keeps, which is a name and not a path. */
const FETCHED = /^cnn-dailymail:\w+$/

/** The path or paths under `key` in a settings file, as seen from `folder`. */
export function locate(key: string, value: unknown, folder: string): string[] {
  const list = [value].flat()
  if (!list.every((path) => typeof path === 'string'))
    throw new TypeError(`"${key}" must be a path or a list of paths`)
  return list.map((path) => (isAbsolute(path) || FETCHED.test(path) ? path : join(folder, path)))
}

/** The same for a model, which may also be one that ships with `@sumo/sumo`. */
export function locateModel(key: string, value: unknown, folder: string): string {
  if (typeof value !== 'string') throw new TypeError(`"${key}" must be a model's name or folder`)
  return isBundledModel(value) ? value : locate(key, value, folder)[0]
}
