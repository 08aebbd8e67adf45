import { type Block, type Document, inferBlocks, inferTurns, isProse, unwrap } from '@sumo/text'
import { mendHyphens } from './hyphens'
import { endsSentence } from './prose'
import { append, rewritten, slice, type Traced, untraced } from './traced'

/** A block as a format's reader finds it, its lines still wrapped. */
export interface Part extends Traced {
  kind: 'paragraph' | 'list-item' | 'quote' | 'heading' | 'code' | 'table' | 'caption' | 'byline'
  speaker?: string
  /** The speaker's name as it was written, which stands in the text before the block. */
  label?: string
  /** Its kind comes from its markup, and not from its looks. */
  isSettled?: boolean
}

type LaidOut = Document & { blocks: Block[] }

const LONGEST_HEADING = 120
/** A part, a chapter and a section can open together. */
const MOST_HEADINGS = 3
const BIBLIOGRAPHY = /^(?:[\dIVX]+\.? )?(?:references|bibliography|works cited|literature cited)$/i

/** The parts as they are, with a blank line between each two. */
export function layOut(parts: Part[], warnings: string[] = []): LaidOut {
  const whole = untraced()
  const blocks = parts.map((part, index) => {
    const { kind, speaker, label = '' } = part
    whole.text += index > 0 ? `\n\n${label}` : label
    const start = whole.text.length
    append(whole, part)
    return { kind, start, end: whole.text.length, ...(speaker && { speaker }) }
  })
  const { text, origins } = whole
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
      const label =
        turn.start < start ? '' : `${unwrap(text.slice(turns[next - 1]?.end ?? firstLabel + 1, turn.start))} `
      pieces.push({ ...said, kind: 'paragraph', speaker: turn.speaker, label })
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

/** Headings head something. Many in a row are a list of dates or scores, and a long sentence is a question or a lead. */
function demoteHeadings(parts: Part[]): void {
  for (const [index, part] of parts.entries()) {
    if (index > 0 && part.kind === 'heading' && part.text.length > LONGEST_HEADING && endsSentence(part.text))
      part.kind = 'paragraph'
  }
  const firstProse = parts.findIndex(({ kind }) => isProse(kind))
  for (let start = firstProse + 1, end = start; firstProse >= 0 && start < parts.length; start = ++end) {
    while (parts.at(end)?.kind === 'heading' && !parts[end].isSettled) end++
    if (end - start > MOST_HEADINGS) for (const part of parts.slice(start, end)) part.kind = 'list-item'
  }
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
  demoteHeadings(filled)
  return markBibliography(layOut(filled, warnings))
}
