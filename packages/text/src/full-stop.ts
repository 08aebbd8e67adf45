import { CONTRACTION, isUnlistedAbbreviation } from './abbreviations'
import { isLower, isUpper } from './characters'
import { textAround, wordClassIn, type Context } from './context'
import { isOrdinal, letterEndsSentence } from './labels'
import {
  CAPITALISED_TITLES,
  CLOSING_ABBREVIATIONS,
  LEADING_ABBREVIATIONS,
  NUMBER_ABBREVIATIONS,
  OTHER_ABBREVIATIONS,
  SENTENCE_OPENERS,
  UNITS,
} from './lexicon'
import { isLowerWord, wordAfter, wordBefore } from './neighbours'
import { opensSentence, opensSentenceHere, precedingWord, type Stop } from './stop'

const PLAIN_WORD = /^[a-z]{2,}$/
const LISTED = new Set([...LEADING_ABBREVIATIONS, ...OTHER_ABBREVIATIONS])
const NUMBER = /^(?:\d{1,3}|\d{1,2}(?:\.\d{1,2})+|[IVX]{2,4})$/

/** "В 1836 г." only opens a sentence. */
const LONGEST_OPENING_DATE = 25

function isInitials(word: string): boolean {
  // Devanagari spells a Latin initial as a consonant and a vowel sign.
  if (word.length === 1) return isUpper(word) || isLower(word) || /[\u0621-\u064a\u0904-\u0939]/.test(word)
  return /^(?:[^.\d]{1,2}\.)+[^.\d]$/.test(word)
}

/** Whether a Russian unit after its number, as in "300 руб.", or the spaced "т. д.", closes the sentence. */
function closesRussianPhrase(stop: Stop): boolean {
  const { start, at, word, next, context } = stop
  const before = precedingWord(stop)
  if (CLOSING_ABBREVIATIONS.has(before + word)) return true
  if (
    !UNITS.has(word) ||
    !/\d$/.test(before) ||
    (/^[гв]/.test(word) && at - start <= LONGEST_OPENING_DATE) ||
    next.length < 2
  )
    return false
  return wordClassIn(textAround(context, at), next) !== 'name'
}

/**
 * Whether the full stop at `at`, attached to a word and followed by white space, ends the sentence that began at
 * `start`. The lexicon decides first, then the shapes of the words, then their other uses in the document.
 */
export function stopEndsSentence(text: string, start: number, at: number, context: Context): boolean {
  const word = wordBefore(text, at)
  const { word: next, end: nextEnd } = wordAfter(text, at + 1)
  const capital = isUpper(next.charAt(0))
  const key = word.toLowerCase()
  if (capital && word === key && PLAIN_WORD.test(word) && !LISTED.has(word)) return true
  const stop = { text, start, at, word, next, nextEnd, context }

  if (LEADING_ABBREVIATIONS.has(key)) {
    // "5 ms." and "in CA." are not "Ms." and "ca."
    const lookalike = word.length === 2 && (word === word.toUpperCase() || word === 'ms' || word === 'hr')
    return lookalike && opensSentence(stop)
  }
  if (CAPITALISED_TITLES.has(key) && (word !== key || !context.cased)) return false
  if (NUMBER_ABBREVIATIONS.has(key) && (word === key ? /^\d/ : /\d|^[IVX]{2,}$|^[A-Z]{2}$/).test(next))
    return false
  if (CLOSING_ABBREVIATIONS.has(key)) return capital
  if (capital && word >= 'а' && closesRussianPhrase(stop)) return true
  if (word.length === 1 && isUpper(word)) return letterEndsSentence(stop)
  // "The U.S. Embassy" and "St. Paul" go on with a word that is common elsewhere.
  if (isInitials(word) || key === 'st')
    return word === key && word.length > 1 ? opensSentenceHere(stop) : opensSentence(stop)
  if (OTHER_ABBREVIATIONS.has(key) || CONTRACTION.test(word)) return opensSentenceHere(stop)
  if (NUMBER.test(word) ? isOrdinal(stop) : context.cased && isUnlistedAbbreviation(stop)) return false
  if (!context.cased || !isLowerWord(next)) return true
  // A careless small letter follows a real stop only if the word before cannot be an unknown abbreviation.
  return (
    isLowerWord(word) &&
    !word.includes('.') &&
    (word.length >= 8 || (word.length >= 4 && SENTENCE_OPENERS.has(next)))
  )
}
