import { assertText, IDEOGRAPH, isSpace, SPACE, UNSPACED } from './characters'
import type { Span } from './types'

// Repeats are bounded so that a megabyte without a space cannot overflow the pattern's stack.
const LETTERS = String.raw`(?:(?![${IDEOGRAPH}${UNSPACED}])[\p{L}\p{N}\p{M}]){1,1000}`
const JOINER = String.raw`['’\-\xad\u200c\u200d]|(?<=\d)[.,:](?=\d)`
// Both are slow to build, so each waits for its first use.
let wordPattern: RegExp | undefined
let segmenter: Intl.Segmenter | undefined

const HAS_UNSPACED = new RegExp(`[${IDEOGRAPH}${UNSPACED}]`, 'u')
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`)
/** `Intl.Segmenter` takes quadratic time on some engines, so it gets short runs. */
const LONGEST_RUN = 500

/**
 * The words of a text, without punctuation. "Don't", "well-known" and "3.5" are one word each, and so is each
 * Chinese character or kana. Thai, Lao, Khmer and Myanmar are split by the runtime's dictionary.
 */
export function splitWords(text: string): Span[] {
  assertText('splitWords', text)
  wordPattern ??= new RegExp(
    `[${IDEOGRAPH}]|[${UNSPACED}]{1,${LONGEST_RUN}}|${LETTERS}(?:(?:${JOINER})${LETTERS}){0,100}`,
    'gu',
  )
  const words: Span[] = []
  const add = (word: string, start: number): number =>
    words.push({ text: word, start, end: start + word.length })
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    if (!STARTS_UNSPACED.test(word)) add(word, index)
    else {
      segmenter ??= new Intl.Segmenter('th', { granularity: 'word' })
      for (const part of segmenter.segment(word)) if (part.isWordLike) add(part.segment, index + part.index)
    }
  }
  return words
}

/**
 * The measure behind `words` limits: stretches between white space, as `wc -w` counts them. A stretch in a script
 * without spaces counts as the words that {@link splitWords} finds in it.
 */
export function countWords(text: string): number {
  assertText('countWords', text)
  let count = 0
  for (let at = 0; at < text.length; at++) {
    const start = at
    let bits = 0
    for (let code; at < text.length && !isSpace((code = text.charCodeAt(at))); at++) bits |= code
    if (at === start) continue
    const stretch = bits >= 0xe00 ? text.slice(start, at) : ''
    count += stretch && HAS_UNSPACED.test(stretch) ? Math.max(1, splitWords(stretch).length) : 1
  }
  return count
}

const UNTIDY = new RegExp(`[^ -~\\xa1-\\xac\\xae-\\u167f\\u2010-\\u2027]|  |^ | $`)
const SPACES = new RegExp(`[${SPACE}]+`, 'g')
const WIDE = /[\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f]/
/** In "pre- and post-war" the hyphen is followed by a real space. */
const SUSPENDED = /^(?:and|or|to|und|oder|en|of)\s/

/**
 * A text on one line: runs of white space become one space, and soft hyphens go. A line that ends in a hyphen, or
 * between Chinese or Japanese characters, joins the next with no space.
 */
export function unwrap(text: string): string {
  assertText('unwrap', text)
  if (!UNTIDY.test(text)) return text
  const joined = text.replace(SPACES, (space: string, at: number) => {
    const end = at + space.length
    if (at === 0 || end === text.length) return ''
    if (!/[\n\r]/.test(space)) return ' '
    const before = text[at - 1]
    if (before === '\xad' || (WIDE.test(before) && WIDE.test(text[end]))) return ''
    const hyphenated = before === '-' && /[0-9A-Za-z\xc0-\u04ff]/.test(text.charAt(at - 2))
    const bracket = /^-[LR][RSC]B-$/i.test(text.slice(Math.max(0, at - 5), at))
    return hyphenated && !bracket && !SUSPENDED.test(text.slice(end, end + 5)) ? '' : ' '
  })
  return joined.includes('\xad') ? unwrap(joined.replaceAll('\xad', '')) : joined
}
