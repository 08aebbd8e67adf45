import { splitSentences, type DiscourseExample, type Range, type RstTree } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'
import { parseConllu, type ConlluDocument } from './conllu'
import type { CorpusFile } from './corpus-files'
import { idOf, parseRst } from './read-files'

type Split = DiscourseExample['split']

const NON_COMMERCIAL_GENRES = ['essay', 'fiction', 'letter', 'podcast', 'reddit', 'whow']
const TREE_FORMATS = ['rs4', 'rs3', 'dis', 'rsd']

export function isGum(files: CorpusFile[]): boolean {
  return files.some(({ base }) => /^GUM_.*\.conllu$/.test(base))
}

/** Reads GUM, whose files are found by name, wherever they lie. */
export async function readGum(
  location: string,
  files: CorpusFile[],
  wanted: readonly Split[],
): Promise<DiscourseExample[]> {
  const byName = new Map(files.map((file) => [file.base, file]))
  const examples: DiscourseExample[] = []
  for (const [id, split] of await readSplits(location, files)) {
    if (!wanted.includes(split)) continue
    const genre = id.split('_')[1]
    const syntaxFile = byName.get(`${id}.conllu`)
    const treeFile = TREE_FORMATS.map((format) => byName.get(`${id}.${format}`)).find(Boolean)
    // GUM hands out its Reddit documents without their words, or not at all.
    if (genre === 'reddit' && !syntaxFile) continue
    if (!syntaxFile || !treeFile) {
      throw new FileError(
        location,
        `${id} is in the ${split} split, but has no .${syntaxFile ? 'rs4' : 'conllu'} file`,
      )
    }
    const [document] = parseConllu(await syntaxFile.read(), syntaxFile.name)
    if (genre === 'reddit' && !/\p{L}/u.test(document.text)) continue
    const tree = await parseRst(await treeFile.read(), treeFile.name)
    const { text, blocks, sentences, syntax, mentions, metadata } = document
    examples.push({
      id,
      source: genre,
      split,
      nonCommercial: NON_COMMERCIAL_GENRES.includes(genre),
      references: humanSummaries(metadata),
      ...{ text, blocks, sentences, syntax, tree },
      ...(mentions && { mentions }),
      edus: alignEdus(tree, document, treeFile.name),
    })
  }
  return examples
}

/** From `splits/train.txt` and its siblings, or from the repository's `splits.md`. Sorted by id. */
async function readSplits(location: string, files: CorpusFile[]): Promise<[string, Split][]> {
  const splits = new Map<string, Split>()
  for (const file of files.filter(({ path }) => /(^|\/)splits(\.md|\/(train|dev|test)\.txt)$/.test(path))) {
    let split = idOf(file.base)
    for (const line of (await file.read()).split('\n')) {
      split = /^#+\s*(\w+)/.exec(line)?.[1].toLowerCase() ?? split
      const id = /\bGUM_\w+/.exec(line)?.[0]
      if (id && (split === 'train' || split === 'dev' || split === 'test')) splits.set(id, split)
    }
  }
  if (splits.size === 0) throw new FileError(location, 'found neither splits.md nor splits/train.txt')
  return [...splits].sort(([a], [b]) => (a < b ? -1 : 1))
}

/** GUM also has summaries that language models wrote, which are left out. */
function humanSummaries(metadata: Record<string, string>): string[] {
  return Object.entries(metadata).flatMap(([key, value]) => {
    const [, author = 'human', summary] = /^(?:\(([^)]*)\)\s*)?(.*)$/s.exec(value) ?? []
    if (!/^summary\d*$/.test(key) || !/^human\d*$/.test(author)) return []
    return splitSentences(summary)
      .map(({ text }) => text)
      .join('\n')
  })
}

/** By counting words, since the layers differ in a few spellings. */
function alignEdus({ edus }: RstTree, { syntax }: ConlluDocument, name: string): Range[] {
  const tokens = syntax.flat()
  const sizes = edus.map((text) => text.split(' ').length)
  const total = sizes.reduce((sum, size) => sum + size, 0)
  if (total !== tokens.length) {
    throw new FileError(name, `has ${total} words, but its .conllu file has ${tokens.length}`)
  }
  let next = 0
  return sizes.map((size) => ({ start: tokens[next].start, end: tokens[(next += size) - 1].end }))
}
