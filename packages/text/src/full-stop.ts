import { isDigit, isLower, isUpper, isWordCharacter, trimEnd } from './characters'
import {
  AFTER_ORDINAL,
  BEFORE_ORDINAL,
  CAPITALISED_TITLES,
  CLOSING_ABBREVIATIONS,
  LEADING_ABBREVIATIONS,
  NUMBER_ABBREVIATIONS,
  OTHER_ABBREVIATIONS,
  SENTENCE_OPENERS,
} from './lexicon'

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

function isInitials(word: string): boolean {
  // Devanagari spells a Latin initial as a consonant and a vowel sign.
  if (word.length === 1) return isUpper(word) || isLower(word) || /[\u0621-\u064a\u0904-\u0939]/.test(word)
  return /^(?:[^.\d]{1,2}\.)+[^.\d]$/.test(word)
}

/**
 * Whether the full stop at `stop`, attached to a word and followed by white space, ends the sentence that began at
 * `start`. In text without capitals, `cased` is false.
 */
export function stopEndsSentence(text: string, start: number, stop: number, cased: boolean): boolean {
  const word = wordBefore(text, stop)
  const key = word.toLowerCase()
  const { word: next, end: nextEnd } = wordAfter(text, stop + 1)
  const capital = next !== '' && isUpper(next[0])
  const opener = (): boolean =>
    SENTENCE_OPENERS.has(next.toLowerCase()) && !(next.length === 1 && text[nextEnd] === '.')

  if (LEADING_ABBREVIATIONS.has(key)) {
    // "5 ms." and "in CA." are not "Ms." and "ca."
    const lookalike = word.length === 2 && (word === word.toUpperCase() || word === 'ms' || word === 'hr')
    return lookalike && capital && opener()
  }
  if (CAPITALISED_TITLES.has(key) && (word !== key || !cased)) return false
  if (NUMBER_ABBREVIATIONS.has(key) && isDigit(next.charAt(0))) return false
  if (CLOSING_ABBREVIATIONS.has(key)) return capital
  if (OTHER_ABBREVIATIONS.has(key) || isInitials(word)) return capital && opener()
  if (/^(?:\d{1,2}(?:\.\d{1,2})*|[IVX]{2,4})$/.test(word)) {
    const wordStart = stop - word.length
    if (wordStart === start) return false
    if (capital && opener()) return true
    const before = wordBefore(text, trimEnd(text, start, wordStart)).toLowerCase()
    if (BEFORE_ORDINAL.has(before) || AFTER_ORDINAL.has(next.toLowerCase())) return false
  }
  if (!cased || !isLowerWord(next)) return true
  // A careless small letter follows a real stop only if the word before cannot be an unknown abbreviation.
  return isLowerWord(word) && !word.includes('.') && (word.length >= 8 || (word.length >= 4 && opener()))
}

/** Whether a stop with no space after it, as in "late.The", ends a sentence and is not part of a link or a name. */
export function unspacedStopEndsSentence(text: string, start: number, stop: number, after: number): boolean {
  if (!isUpper(text.charAt(after))) return false
  const word = wordBefore(text, stop).slice(start - stop)
  const { word: next, end } = wordAfter(text, after)
  const key = word.toLowerCase()
  if (word.length < 2 || word.includes('.') || next.slice(1) !== next.slice(1).toLowerCase()) return false
  const alone = stop - word.length === start || /[\s"“'‘’(-]/.test(text[stop - word.length - 1])
  if (!alone || !/[\s,'’?!]/.test(text.charAt(end))) return false
  if (LEADING_ABBREVIATIONS.has(key) || CAPITALISED_TITLES.has(key) || OTHER_ABBREVIATIONS.has(key))
    return false
  if (SENTENCE_OPENERS.has(next.toLowerCase()) || text[stop] !== '.') return true
  // What is left may be a name in code, such as "http.Client" or "context.Context".
  return (
    /^[^A-Z]*[aeiou\d\xe0-\u04ff]/.test(word) &&
    word.length >= 4 &&
    next.length >= 2 &&
    key !== next.toLowerCase()
  )
}
