import { describe } from '@sumo/internal/checks'
import type { Document, Range } from './types'

function checkRanges(name: string, ranges: Range[], length: number): void {
  if (!Array.isArray(ranges))
    throw new TypeError(`toDocument: ${name} must be an array, got ${describe(ranges)}`)
  let done = 0
  for (const [index, range] of ranges.entries()) {
    const { start, end } = range ?? {}
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start || end > length) {
      throw new RangeError(
        `toDocument: ${name}[${index}] spans ${start} to ${end}, not within 0 to ${length}`,
      )
    }
    if (start < done) {
      throw new RangeError(
        `toDocument: ${name}[${index}] starts at ${start}, before the previous one ends at ${done}`,
      )
    }
    done = end
  }
}

function fromSentences(list: string[]): Document {
  let start = 0
  const sentences = Array.from(list, (sentence, index) => {
    if (typeof sentence !== 'string') {
      throw new TypeError(`toDocument: sentence ${index} must be a string, got ${describe(sentence)}`)
    }
    const range = { start, end: start + sentence.length }
    start = range.end + 1
    return range
  })
  return { text: list.join('\n'), sentences }
}

/**
 * Checks any summarizer's input and gives it as a `Document`. A list is taken as already split: its items, joined
 * by newlines, are the sentences. Blocks and sentences must be in order and must not overlap.
 */
export function toDocument(input: string | string[] | Document): Document {
  if (typeof input === 'string') return { text: input }
  if (Array.isArray(input)) return fromSentences(input)
  if (typeof input?.text !== 'string') {
    throw new TypeError(
      `toDocument: expected a string, a list of sentences or { text }, got ${describe(input)}`,
    )
  }
  if (input.sentences !== undefined) checkRanges('sentences', input.sentences, input.text.length)
  if (input.origins !== undefined) checkRanges('origins', input.origins, input.text.length)
  if (input.blocks !== undefined) {
    checkRanges('blocks', input.blocks, input.text.length)
    const index = input.blocks.findIndex(({ kind }) => typeof kind !== 'string')
    if (index >= 0) throw new TypeError(`toDocument: blocks[${index}] has no kind`)
  }
  return input
}
