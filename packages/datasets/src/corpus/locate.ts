import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { cacheFolder, CATALOGUE, shardNames } from '../fetch/catalogue'
import { findSourceFile, isSourceFile, isTargetFile } from '../formats/line-aligned'
import { ARCHIVE, SINGLE_DOCUMENT } from '../formats/read-records'
import { FileError, toFileError } from '@sumo/internal/file-error'
import { canonicalSplit, chooseSplit, splitOfName } from '../formats/splits'
import { isPackedTreebank, isTreebankFolder, TREEBANK_SPLITS, type TreebankSplit } from './treebanks'

/** A file to read, and the split that its name or its folder's puts it in. */
export type CorpusFile =
  | { path: string; split?: string; isTreebank?: false }
  | { path: string; split: TreebankSplit; isTreebank: true }

const RECORD_FILE = /\.(?:jsonl?|ndjson|[ct]sv|parquet|story)(?:\.gz)?$/i
/** What lies beside corpora with the same extensions: Hugging Face's metadata, and lists of ids. */
const SIDE_FILE = /^(?:dataset_(?:infos?|dict)|state|package)\.json$|[._-]ids\.[ct]sv/i

/** Takes apart `corpus:test`, unless a file has that very name. */
export function parseCorpusPath(given: string): { path: string; split?: string } {
  const [, path, split] = given.match(/^(.{2,}):([\w-]+)$/) ?? []
  const isSplit = split && !existsSync(given) && (CATALOGUE.has(path) || existsSync(path))
  return isSplit ? { path, split: canonicalSplit(split) } : { path: given }
}

/** The files behind a path or the name of a fetched corpus, narrowed to a split where their names tell it. */
export async function locateFiles(
  path: string,
  split: string | undefined,
  cacheDir?: string,
): Promise<CorpusFile[]> {
  if (path === '-') return [{ path }]
  try {
    if (!existsSync(path) && CATALOGUE.has(path)) return fetchedFiles(path, split, cacheDir)
    const file = isTargetFile(path) || !existsSync(path) ? findSourceFile(path) : undefined
    if (!file && (await isPackedTreebank(path))) return chooseSplit(treebankFiles(path), path, split)
    if (!statSync(file ?? path).isDirectory()) {
      if (!file && isTargetFile(path))
        throw new FileError(path, 'holds summaries, and has no .source file beside it')
      return [{ path: file ?? path, split: splitOfName(basename(file ?? path), split) }]
    }
    const files: CorpusFile[] = []
    walk(path, splitOfName(basename(resolve(path)), split), { wanted: split, files, visited: new Set() })
    if (files.length === 0) throw new FileError(path, 'holds no corpus files')
    return chooseSplit(files, path, split)
  } catch (error) {
    throw toFileError(path, error)
  }
}

function treebankFiles(path: string): CorpusFile[] {
  return TREEBANK_SPLITS.map((split) => ({ path, split, isTreebank: true }))
}

function fetchedFiles(name: string, wanted: string | undefined, cacheDir?: string): CorpusFile[] {
  const folder = cacheFolder(name, cacheDir)
  const all = Object.entries(CATALOGUE.get(name)?.shardCounts ?? {}).flatMap(([split, count]) =>
    shardNames(split, count).map((shard) => ({ path: join(folder, shard), split })),
  )
  const fetched = all.filter(({ path }) => existsSync(path))
  const files = fetched.length > 0 || wanted ? chooseSplit(all, name, wanted) : all
  if (files.every((file) => fetched.includes(file))) return files
  throw new FileError(name, `is not in ${folder}, or not all of it; run "sumo fetch ${name}"`)
}

interface Walk {
  wanted?: string
  files: CorpusFile[]
  /** Links may lead in a circle. */
  visited: Set<string>
}

function walk(folder: string, folderSplit: string | undefined, state: Walk): void {
  const real = realpathSync(folder)
  if (state.visited.has(real)) return
  state.visited.add(real)

  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'))
  const keyed = entries.map((entry) => ({ entry, key: sortKey(entry.name) }))
  keyed.sort((left, right) => (left.key < right.key ? -1 : left.key > right.key ? 1 : 0))
  const names = new Set(entries.map(({ name }) => name))
  if (isTreebankFolder(folder, names)) {
    state.files.push(...treebankFiles(folder))
    return
  }
  for (const { entry } of keyed) {
    const { name } = entry
    const path = join(folder, name)
    const split = (SINGLE_DOCUMENT.test(name) ? undefined : splitOfName(name, state.wanted)) ?? folderSplit
    const isFolder = (
      entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry
    )?.isDirectory()
    if (isFolder) walk(path, split, state)
    else if (isCorpusFile(name) && !isUnpackedIn(names, name)) state.files.push({ path, split })
  }
}

/** Shard 2 comes before shard 10. Stories, named by hashes, keep the order of their characters. */
function sortKey(name: string): string {
  return SINGLE_DOCUMENT.test(name) ? name : name.replace(/\d+/g, (digits) => digits.padStart(12, '0'))
}

function isCorpusFile(name: string): boolean {
  const isKnown =
    SINGLE_DOCUMENT.test(name) || RECORD_FILE.test(name) || ARCHIVE.test(name) || isSourceFile(name)
  return isKnown && !SIDE_FILE.test(name)
}

/** An archive that lies beside what it unpacks to, as `cnn_stories.tgz` beside `cnn`, would be read twice. */
function isUnpackedIn(names: Set<string>, name: string): boolean {
  const unpacked = name.replace(ARCHIVE, '').replace(/\.gz$/i, '')
  return unpacked !== name && (names.has(unpacked) || names.has(unpacked.replace(/_stories$/, '')))
}
