import { isByline } from './bylines'
import { assertText, isLower, skipSpace, trimEnd } from './characters'
import { endsWithStop } from './line-ends'
import { splitParagraphs, type Paragraph } from './paragraphs'
import { separateRunInHeadings } from './run-in-headings'
import { transcriptBlocks } from './transcript'
import type { Block, Document } from './types'

const NOT_PROSE = new Set(['heading', 'code', 'table', 'caption', 'byline'])

/** Whether a kind of block may give summary sentences: all but `heading`, `code`, `table`, `caption` and `byline`. */
export function isProse(kind: string): boolean {
  return !NOT_PROSE.has(kind)
}

const LONGEST_HEADING = 100
const MOST_HEADING_WORDS = 14
const FENCE = /^ {0,3}(`{3,}|~{3,})[^`\r\n]*$/gm
const CAPTION =
  /^(?:(?:Figure|Fig\.|Table|Chart)\s\d[\d.]*\s?[:.–—]\s|(?:Photo|Photograph|Image|Caption|Credit):\s)/
const TABLE_ROW = /^\s*[|+].*[|+]\s*$|\S\t+\S[^\t]*\t+\S/

function isTable(text: string): boolean {
  if (!text.includes('|') && !text.includes('\t')) return false
  return text.split('\n').every((line) => line.length < 1000 && TABLE_ROW.test(line.trimEnd()))
}

function looksLikeHeading(text: string): boolean {
  return (
    text.length <= LONGEST_HEADING &&
    !isLower(text[0]) &&
    !endsWithStop(text) &&
    !/[,;:]$|[.!?]\s+\S+\s+\S+\s+\S+\s+\S+\s+\S+\s+\S+\s+\S|[。\u0e01-\u0e4c]/.test(text) &&
    text.split(/\s+/).length <= MOST_HEADING_WORDS
  )
}

function kindOf(text: string, marker: Paragraph['marker']): string {
  if (marker) return marker === 'list' ? 'list-item' : 'heading'
  if (isTable(text)) return 'table'
  if (CAPTION.test(text) && text.length <= 4 * LONGEST_HEADING) return 'caption'
  if (isByline(text)) return 'byline'
  return looksLikeHeading(text) ? 'heading' : 'paragraph'
}

/** Above a text's first byline or date stands its headline, however long, and then perhaps a bare name. */
function markHeader(text: string, blocks: Block[]): void {
  const byline = blocks.slice(0, 4).findIndex(({ kind }) => kind === 'byline')
  blocks.slice(0, Math.max(0, byline)).forEach((block, index) => {
    const line = text.slice(block.start, block.end)
    if (
      !['paragraph', 'heading'].includes(block.kind) ||
      line.length > 2 * LONGEST_HEADING ||
      /[.。:]$/.test(line)
    )
      return
    if (index === 0) block.kind = 'heading'
    else if (line.split(' ').every((word) => !isLower(word.charAt(0)))) block.kind = 'byline'
  })
}

/**
 * The layout of plain text: paragraphs, list items, headings, fenced code, tables, captions, bylines and turns.
 * When in doubt a block is a paragraph, since that keeps it open to selection.
 */
export function inferBlocks(text: string): Block[] {
  assertText('inferBlocks', text)
  const turns = inferTurns(text)
  if (turns) return turns
  const blocks: Block[] = []
  const guessedHeadings: Block[] = []
  let finished = 0
  const addParagraphs = (from: number, to: number): void => {
    for (const { start, end, marker } of splitParagraphs(text.slice(from, to))) {
      const content = text.slice(from + start, from + end)
      const block = { kind: kindOf(content, marker), start: from + start, end: from + end }
      if (block.kind === 'heading' && !marker) guessedHeadings.push(block)
      else if (endsWithStop(content)) finished += content.length
      blocks.push(block)
    }
  }

  let done = 0
  let opening: RegExpExecArray | undefined
  for (const fence of text.includes('```') || text.includes('~~~') ? text.matchAll(FENCE) : []) {
    if (!opening) opening = fence
    else if (fence[1].startsWith(opening[1])) {
      addParagraphs(done, opening.index)
      const start = skipSpace(text, opening.index + opening[0].length, fence.index)
      if (start < fence.index) blocks.push({ kind: 'code', start, end: trimEnd(text, start, fence.index) })
      done = fence.index + fence[0].length
      opening = undefined
    }
  }
  addParagraphs(done, text.length)

  // A missing stop marks a heading only where most of the text has stops: not in notes, chats or verse.
  // And a heading needs something to head.
  const stopsAreRare = guessedHeadings.reduce((sum, { start, end }) => sum + end - start, 0) > finished
  for (const block of guessedHeadings) if (stopsAreRare || block === blocks.at(-1)) block.kind = 'paragraph'

  markHeader(text, blocks)
  return separateRunInHeadings(text, blocks)
}

/** The blocks of a `Name: text` transcript, each turn with its `speaker`; or nothing if the text is not one. */
export function inferTurns(text: string): Block[] | undefined {
  return transcriptBlocks(text, inferBlocks)
}

/** The document with its layout inferred, unless it already has `blocks` or `sentences`. */
export function withBlocks<T extends Document>(document: T): T & Document {
  return document.blocks || document.sentences
    ? document
    : { ...document, blocks: inferBlocks(document.text) }
}
