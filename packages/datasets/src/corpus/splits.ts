import { basename } from 'node:path'

const ALIASES = new Map(
  Object.entries({
    train: ['train', 'training'],
    validation: ['validation', 'valid', 'val', 'dev'],
    test: ['test', 'testing'],
  }).flatMap(([split, names]) => names.map((name) => [name, split])),
)

export function canonicalSplit(split: string): string {
  const name = split.trim().toLowerCase()
  return ALIASES.get(name) ?? name
}

/** The words of a file's name, without its extensions and shard numbers: `cnndm.test.0.json` is cnndm, test. */
function wordsOfName(path: string): string[] {
  const stem = basename(path)
    .replace(/(?:\.tar)?\.gz$/i, '')
    .replace(/\.[a-z]+$/i, (end) => (ALIASES.has(end.slice(1)) ? end : ''))
  const words = stem.split(/[^\p{L}]+/u).map(canonicalSplit)
  return words.filter((word) => !['', 'of', 'part', 'shard', 'ids', 'urls', 'prepared'].includes(word))
}

/** The usual split that a file's or folder's name ends in. */
export function splitOfName(path: string): string | undefined {
  return ALIASES.get(wordsOfName(path).at(-1) ?? '')
}

/** Whether a name ends in `split`, which may be of several words: `test-full.jsonl` is in `test-full`, not `test`. */
export function isNamedFor(path: string, split: string): boolean {
  const wanted = wordsOfName(split)
  return wanted.length > 0 && wordsOfName(path).slice(-wanted.length).join() === wanted.join()
}
