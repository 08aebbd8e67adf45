import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { RawRecord } from '../formats/raw-record'
import { ARCHIVE, SINGLE_DOCUMENT } from '../formats/read-records'
import { readTar } from '../formats/tar'
import { FileError } from '@sumo/internal/file-error'
import { IGNORED, TREEBANK_ARCHIVE, unpack } from '../rst/corpus-files'
import { readTreebank, type TreebankOptions } from '../rst/read-treebank'
import { TREE_FILE } from '../rst/rst-dt'

export const TREEBANK_SPLITS = ['train', 'validation', 'test'] as const
export type TreebankSplit = (typeof TREEBANK_SPLITS)[number]

const GUM_FILE = /(^|\/)GUM_[^/]+\.(?:conllu|xml)$/

/** Whether a folder with these entries is the top of GUM, or holds RST-DT's `TRAINING` and `TEST`. */
export function isTreebankFolder(folder: string, names: Set<string>): boolean {
  const holds = (name: string, pattern: RegExp): boolean =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() === true &&
    readdirSync(join(folder, name)).some((file) => pattern.test(`${name}/${file}`))
  if (names.has('splits.md') || names.has('splits'))
    return [...names].some((name) => GUM_FILE.test(name) || holds(name, GUM_FILE))
  return [...names].some((name) => /^(?:training|test)$/i.test(name) && holds(name, TREE_FILE))
}

/** Whether a file is an archive of a treebank, or a folder has one as its only archive. */
export async function isPackedTreebank(path: string): Promise<boolean> {
  const stats = statSync(path)
  if (stats.isDirectory()) {
    const archives = readdirSync(path).filter((name) => TREEBANK_ARCHIVE.test(name) && !IGNORED.test(name))
    return archives.length === 1 && isPackedTreebank(join(path, archives[0]))
  }
  // A pipe cannot be read twice.
  if (!stats.isFile() || !TREEBANK_ARCHIVE.test(path)) return false
  const isTreebankFile = (name: string): boolean => GUM_FILE.test(name) || TREE_FILE.test(name)
  const tellsKind = (name: string): boolean =>
    !IGNORED.test(name) && (isTreebankFile(name) || SINGLE_DOCUMENT.test(name) || ARCHIVE.test(name))
  try {
    for await (const { name } of readTar(unpack(path), path, tellsKind)) return isTreebankFile(name)
  } catch {
    // The reader of corpus files meets the same damage, and names it.
  }
  return false
}

/** One split of a treebank, without its EDUs, syntax and trees, which no method may see. */
export async function* readTreebankRecords(
  path: string,
  split: TreebankSplit,
  { summaries, commercial }: TreebankOptions,
): AsyncGenerator<RawRecord> {
  const examples = await readTreebank(path, { splits: [split], summaries, commercial })
  if (examples.length === 0) throw new FileError(path, `has no documents in the split "${split}"`)
  for (const { id, source, text, blocks, sentences, references } of examples)
    yield { file: path, fields: { id, source, text, blocks, sentences, references }, hasFixedFields: true }
}
