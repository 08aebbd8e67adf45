import type { Tokenizer } from '@huggingface/tokenizers'
import type { Range } from '@sumo/text'
import type { EncoderInput } from '../features/encoder'

/** A sentence as an encoder's tokens. */
export interface Pieces {
  ids: number[]
  /** For each word, its pieces; none for a word past the encoder's length, or one that its tokenizer drops. */
  words: Range[]
}

const MOST_REMEMBERED = 100_000
/** No word is longer, and a tokenizer's time can grow with the square of the length. */
const LONGEST_STRETCH = 200

/** Tokenizes each word and each gap on its own, since the tokenizer gives no offsets. That also lets it remember them. */
export function createSplitter(tokenizer: Tokenizer, longest: number): (sentence: EncoderInput) => Pieces {
  const bare = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids
  const [framed, inner] = [tokenizer.encode('a').ids, bare('a')]
  const opening = framed.slice(0, framed.indexOf(inner[0]))
  const closing = framed.slice(opening.length + inner.length)
  const remembered = new Map<string, number[]>()

  return ({ text, words }) => {
    const ids = [...opening]
    const append = (start: number, end: number): Range => {
      // Byte-pair tokenizers count the space before a word as part of it.
      const stretch = text
        .slice(text[start - 1] === ' ' ? start - 1 : start, Math.min(end, start + LONGEST_STRETCH))
        .trimEnd()
      if (remembered.size >= MOST_REMEMBERED) remembered.clear()
      let pieces = remembered.get(stretch)
      // A copy, since a slice would keep its whole document in memory.
      if (!pieces) remembered.set(structuredClone(stretch), (pieces = stretch === '' ? [] : bare(stretch)))
      return { start: ids.length, end: ids.push(...pieces.slice(0, longest - closing.length - ids.length)) }
    }
    let read = 0
    const ranges = words.map(({ start, end }) => {
      append(read, start)
      return append(start, (read = end))
    })
    const nextWord = text.slice(read).search(/[\p{L}\p{N}]/u)
    append(read, nextWord < 0 ? text.length : read + nextWord)
    return { ids: [...ids, ...closing], words: ranges }
  }
}
