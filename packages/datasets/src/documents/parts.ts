import { type Block, type Document, inferBlocks, isProse, unwrap } from '@sumo/text'
import { mendHyphens } from './hyphens'

/** A block as a format's reader finds it, its lines still wrapped. */
export interface Part {
  kind: 'paragraph' | 'list-item' | 'quote' | 'heading' | 'code' | 'table' | 'caption' | 'byline'
  text: string
}

type LaidOut = Document & { blocks: Block[] }

const BIBLIOGRAPHY = /^(?:[\dIVX]+\.? )?(?:references|bibliography|works cited|literature cited)$/i

function join(parts: Part[]): LaidOut {
  let start = 0
  const blocks = parts.map(({ kind, text }) => {
    const block = { kind, start, end: start + text.length }
    start = block.end + 2
    return block
  })
  return { text: parts.map(({ text }) => text).join('\n\n'), blocks }
}

/** Marks what the format left unmarked by the rules for plain text, so that every format gives the same blocks. */
function inferKinds(parts: Part[]): void {
  const open = parts.filter(({ kind }) => kind === 'paragraph' || kind === 'heading')
  const { text, blocks } = join(open)
  const inferred = new Map(inferBlocks(text).map((block) => [block.start, block]))
  blocks.forEach(({ start, end }, index) => {
    const match = inferred.get(start)
    if (match?.end === end && !isProse(match.kind)) open[index].kind = match.kind as Part['kind']
  })
}

/** The dated entries under a heading such as "References" are not prose. */
export function markBibliography(document: LaidOut): LaidOut {
  let isInside = false
  for (const block of document.blocks) {
    const text = document.text.slice(block.start, block.end)
    if (block.kind === 'heading') isInside = BIBLIOGRAPHY.test(text)
    else if (isInside && isProse(block.kind) && /\b(?:19|20)\d\d[a-z]?\b/.test(text)) block.kind = 'caption'
  }
  return document
}

/** A document with a blank line between its blocks, and each block but code and tables on one line. */
export async function assemble(found: Part[]): Promise<Document> {
  const parts = found.map((part) => ({ ...part }))
  const flowing = parts.filter(({ kind }) => kind !== 'code' && kind !== 'table')
  const mended = await mendHyphens(flowing.map(({ text }) => text))
  flowing.forEach((part, index) => (part.text = unwrap(mended[index])))
  const filled = parts.filter(({ text }) => /[^\s\u200b]/.test(text))
  inferKinds(filled)
  return markBibliography(join(filled))
}
