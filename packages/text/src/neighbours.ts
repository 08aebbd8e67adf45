import { isLower, isWordCharacter, trimEnd } from './characters'

/** No rule looks further than this from a stop, which keeps splitting linear on any input. */
export const REACH = 40

/** The word that ends at `end`, with any stops inside it, as in "U.S". */
export function wordBefore(text: string, end: number): string {
  let start = end
  while (start > 0 && end - start < REACH && (text[start - 1] === '.' || isWordCharacter(text[start - 1])))
    start--
  while (start < end && text[start] === '.') start++
  return text.slice(start, end)
}

/** The next word from `from`, past any opening quotes, and where it ends. */
export function wordAfter(text: string, from: number): { word: string; end: number } {
  const limit = Math.min(text.length, from + REACH)
  let start = from
  while (start < limit && !isWordCharacter(text[start])) start++
  let end = start
  while (end < limit && isWordCharacter(text[end])) end++
  return { word: text.slice(start, end), end }
}

/** Whether a word is in lower case throughout, unlike "iPhone". */
export function isLowerWord(word: string): boolean {
  return word !== '' && isLower(word[0]) && word === word.toLowerCase()
}

/** The word before the one that starts at `wordStart`, or '' if anything but white space parts them. */
export function previousWord(text: string, start: number, wordStart: number): string {
  const end = trimEnd(text, Math.max(start, wordStart - REACH), wordStart)
  return end === start ? '' : wordBefore(text, end)
}

/** Whether a sticky pattern matches at a position. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at
  return pattern.test(text)
}
