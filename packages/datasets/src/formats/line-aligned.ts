import { existsSync } from 'node:fs'
import { FileError } from '@sumo/internal/file-error'
import { readFileLines } from '../io/lines'
import type { RawRecord } from './raw-record'

const SOURCE_END = /\.(?:source|src)(?:\.gz)?$/i
const TARGET_END = /\.(?:target|tgt|tgt\.tagged)(?:\.gz)?$/i

export function isSourceFile(path: string): boolean {
  return SOURCE_END.test(path)
}

export function isTargetFile(path: string): boolean {
  return TARGET_END.test(path)
}

/** The file of documents that goes with a file of summaries, or with the name that the two share. */
export function findSourceFile(path: string): string | undefined {
  return firstExisting(path.replace(TARGET_END, ''), ['source', 'src'])
}

/** One document a line, with its summary on the same line of the target file if there is one. */
export async function* readLineAligned(file: string): AsyncGenerator<RawRecord> {
  const target = firstExisting(file.replace(SOURCE_END, ''), ['target', 'tgt', 'tgt.tagged'])
  // Counted first: with a line lost, every later pair would be wrong before the end showed it.
  const sources = await countLines(file)
  const targets = target === undefined ? sources : await countLines(target)
  const count = Math.max(sources.filled, targets.filled)
  if (Math.min(sources.all, targets.all) < count) {
    throw new FileError(file, `has ${sources.filled} lines, but ${target} has ${targets.filled}`)
  }

  const summaries = target === undefined ? undefined : readFileLines(target)
  try {
    for await (const { text, line } of readFileLines(file)) {
      if (line > count) break
      const summary = (await summaries?.next())?.value?.text.replaceAll('\r', ' ')
      yield { file, line, fields: { text: text.trim(), summary }, hasFixedFields: true }
    }
  } finally {
    await summaries?.return(undefined)
  }
}

function firstExisting(stem: string, extensions: string[]): string | undefined {
  const paths = extensions.flatMap((extension) => [`${stem}.${extension}`, `${stem}.${extension}.gz`])
  const inCapitals = paths.map((path) => stem + path.slice(stem.length).toUpperCase())
  return [...paths, ...inCapitals].find((path) => existsSync(path))
}

/** `filled` leaves out blank lines at the end. */
async function countLines(path: string): Promise<{ all: number; filled: number }> {
  const count = { all: 0, filled: 0 }
  for await (const { text, line } of readFileLines(path)) {
    count.all = line
    if (text.trim() !== '') count.filled = line
  }
  return count
}
