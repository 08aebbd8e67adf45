import { FileError } from '@sumo/internal/file-error'

const ALIASES = new Map(
  Object.entries({
    train: ['train', 'training'],
    validation: ['validation', 'valid', 'val', 'dev'],
    test: ['test', 'testing'],
  }).flatMap(([split, names]) => names.map((name) => [name, split])),
)

/** Words of a file's name that may follow its split: shard numbers and extensions. */
const TRAILING_WORD =
  /^(?:\d*|of|part|shard|urls|prepared|gz|tgz|tar|txt|jsonl?|ndjson|[ct]sv|parquet|source|src|target|tgt)$/

export function canonicalSplit(split: string): string {
  const name = split.trim().toLowerCase()
  return ALIASES.get(name) ?? name
}

/**
 * The split that a file's or folder's name ends in, if it is a usual one or `wanted`: `cnndm.test.0.json` is in
 * `test`, and `test-full.jsonl` is not.
 */
export function splitOfName(name: string, wanted?: string): string | undefined {
  const words = wordsOf(name)
  const wantedWords = wordsOf(wanted ?? '')
  if (wantedWords.length > 0 && words.slice(-wantedWords.length).join() === wantedWords.join()) return wanted
  return ALIASES.get(words.at(-1) ?? '')
}

/** The files of `wanted`; all of them if none is named for a split. Several splits are never mixed unasked. */
export function chooseSplit<File extends { split?: string }>(
  files: File[],
  place: string,
  wanted?: string,
): File[] {
  const splits = [...new Set(files.flatMap(({ split }) => split ?? []))]
  if (wanted === undefined) {
    if (splits.length > 1)
      throw new FileError(place, `holds the splits ${splits.join(', ')}; choose one with --split`)
    return files
  }
  if (splits.length === 0) return files
  if (!splits.includes(wanted))
    throw new FileError(place, `has no split "${wanted}", only ${splits.join(', ')}`)
  return files.filter(({ split }) => split === wanted)
}

function wordsOf(name: string): string[] {
  const words = name.split(/[^\p{L}\d]+/u).map(canonicalSplit)
  return words.slice(0, words.findLastIndex((word) => !TRAILING_WORD.test(word)) + 1)
}
