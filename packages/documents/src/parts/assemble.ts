import { type Block, type Document, inferBlocks, inferTurns, isProse, unwrap } from '@sumo/text'
import { mendHyphens } from './hyphens'
import { join, rewritten, slice, type Traced } from './traced'

/** A block as a format's reader finds it, its lines still wrapped. */
export interface Part extends Traced {
  kind: 'paragraph' | 'list-item' | 'quote' | 'heading' | 'code' | 'table' | 'caption' | 'byline'
  speaker?: string
}

type LaidOut = Document & { blocks: Block[] }

const BIBLIOGRAPHY = /^(?:[\dIVX]+\.? )?(?:references|bibliography|works cited|literature cited)$/i

/** The parts as they are, with a blank line between each two. */
export function layOut(parts: Part[], warnings: string[] = []): LaidOut {
  let start = 0
  const blocks = parts.map(({ kind, text, speaker }) => {
    const block = { kind, start, end: start + text.length, ...(speaker && { speaker }) }
    start = block.end + 2
    return block
  })
  const { text, origins } = join(parts, '\n\n')
  return { text, blocks, ...(origins.length > 0 && { origins }), ...(warnings.length > 0 && { warnings }) }
}

const textOnly = (parts: Part[]): LaidOut => layOut(parts.map((part) => ({ ...part, origins: [] })))

/** Where the paragraphs are a `Name: text` transcript, cuts them into turns, whose names become their speakers. */
function findSpeakers(parts: Part[]): Part[] {
  const open = parts.filter(
    ({ kind, text }) => kind === 'paragraph' || (kind === 'heading' && /[:：]\s*$/.test(text)),
  )
  const { text, blocks } = textOnly(open)
  const turns = inferTurns(text)?.filter(({ speaker }) => speaker) ?? []
  if (turns.length === 0) return parts
  const firstLabel = text.lastIndexOf(
    '\n',
    text.lastIndexOf(turns[0].speaker?.split(' ')[0] ?? '', turns[0].start - 1),
  )
  let next = 0
  const cut = new Map<Part, Part[]>()
  blocks.forEach(({ start, end }, index) => {
    const part = open[index]
    const pieces: Part[] =
      start < firstLabel ? [{ ...part, ...slice(part, 0, Math.min(end, firstLabel) - start) }] : []
    for (; next < turns.length && turns[next].start < end; next++) {
      const turn = turns[next]
      const said = slice(part, Math.max(turn.start, start) - start, Math.min(turn.end, end) - start)
      pieces.push({ ...said, kind: 'paragraph', speaker: turn.speaker })
      if (turn.end > end) break
    }
    cut.set(part, pieces)
  })
  return parts.flatMap((part) => cut.get(part) ?? part)
}

/** Marks what the format left unmarked by the rules for plain text, so that every format gives the same blocks. */
function inferKinds(parts: Part[]): void {
  const open = parts.filter(({ kind, speaker }) => !speaker && (kind === 'paragraph' || kind === 'heading'))
  const { text, blocks } = textOnly(open)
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
export async function assemble(found: Part[], warnings?: string[]): Promise<Document> {
  const parts = findSpeakers(found).map((part) => ({ ...part }))
  const flowing = parts.filter(({ kind }) => kind !== 'code' && kind !== 'table')
  const mended = await mendHyphens(flowing.map(({ text }) => text))
  flowing.forEach((part, index) => Object.assign(part, rewritten(part, unwrap(mended[index]))))
  const filled = parts.filter(({ text }) => /[^\s\u200b]/.test(text))
  inferKinds(filled)
  return markBibliography(layOut(filled, warnings))
}
