import { assertText, isWordCharacter, skipSpace, trimEnd } from './characters'
import { contextOf, type Context } from './context'
import { splitParagraphs } from './paragraphs'
import { findSentenceEnds } from './sentence-ends'
import { labelStart, withSpeakers } from './transcript'
import type { Document, Range, Sentence, Span } from './types'
import { cutUnpunctuated } from './unpunctuated'

/** Blocks that are one unit, whatever stops they hold. */
const UNSPLIT_KINDS = new Set(['heading', 'code', 'table'])

/** What plain text keeps between its blocks: code fences and list numbers. */
const MARKUP = /(?:```|~~~).*|\d{1,3}[.)]|\b[a-z]\)/g

function spanOf(text: string, start: number, end: number): Span {
  return { text: text.slice(start, end), start, end }
}

function addSentences(sentences: Span[], { start, end }: Range, context: Context): void {
  const text = context.document
  for (const paragraph of splitParagraphs(text.slice(start, end))) {
    const offset = start + paragraph.start
    let from = offset
    const add = (to: number): void => {
      sentences.push(spanOf(text, from, to))
      from = skipSpace(text, to)
    }
    context.offset = offset
    for (const length of findSentenceEnds(text.slice(offset, start + paragraph.end), context)) {
      const first = from
      for (const cut of cutUnpunctuated(text.slice(first, offset + length))) add(first + cut)
      add(offset + length)
    }
  }
}

/** Splits a text into sentences, in linear time. White space, list markers and underlines belong to none. */
export function splitSentences(text: string): Span[] {
  assertText('splitSentences', text)
  return sentencesOf({ text })
}

/**
 * A document's own `sentences` if it has them; otherwise its text split, never across the edge of a block.
 * A heading, a table or a piece of code is one unit, and words outside every block are split like a paragraph.
 */
export function sentencesOf({ text, blocks = [], sentences: given }: Document): Sentence[] {
  assertText('sentencesOf', text)
  if (given)
    return withSpeakers(
      given.map(({ start, end }) => spanOf(text, start, end)),
      blocks,
    )
  const context = contextOf(text)
  const sentences: Span[] = []
  let done = 0
  const addGap = (end: number): void => {
    if (skipSpace(text, done, end) === end) return
    const gap = text.slice(done, end).replace(MARKUP, '')
    if (gap.split('').some(isWordCharacter)) addSentences(sentences, { start: done, end }, context)
  }
  for (const { kind, start, end, speaker } of blocks) {
    addGap(speaker === undefined ? start : labelStart(text, done, start, speaker))
    if (UNSPLIT_KINDS.has(kind)) {
      const first = skipSpace(text, start, end)
      if (first < end) sentences.push(spanOf(text, first, trimEnd(text, first, end)))
    } else addSentences(sentences, { start, end }, context)
    done = end
  }
  if (blocks.length > 0) addGap(text.length)
  else addSentences(sentences, { start: 0, end: text.length }, context)
  return withSpeakers(sentences, blocks)
}
