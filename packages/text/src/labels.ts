// Stops after a single letter or a number: an initial or an ordinal leaves the sentence open, and a label or a quantity may end it.
import { isDigit, isUpper } from './characters'
import { isUsedWithoutStop, textAround, wordClassIn } from './context'
import {
  AFTER_ORDINAL,
  BEFORE_CARDINAL,
  BEFORE_ORDINAL,
  JOINING_WORDS,
  LABELLED_NOUNS,
  SENTENCE_OPENERS,
} from './lexicon'
import { isLowerWord } from './neighbours'
import { isEnglish, lowerWordFollows, opensSentence, precedingWord, type Stop } from './stop'

/** Verbs in the past tense and nouns for people, which come before a name and are not labelled by a letter. */
const BEFORE_NAME = /(?:ed|[eo]r|ist|ian|[ae]nt|man|ey|ch|ief|says|told|met|wrote|like|see|late)$/
const GERMAN = /\s(?:der|und|ist|ein|eine|nicht|mit|sich|im|für|hat|zum|seinen?)\s/
/** Endings of English words that few surnames and countries have. */
const COMMON_ENDING = /(?:[^aeiuls]s|ls|[^aeiou]es|ed|ing|tion|ment|[ae]nce|ity)$/
/** A quantity before its unit: "4 K", "37 °C". */
const QUANTITY = /(?:°|\d )$/

/** Whether a single capital is a label, as in "vitamin D. Growth", and not an initial. */
export function letterEndsSentence(stop: Stop): boolean {
  const { text, at, word, next, nextEnd, context } = stop
  if (opensSentence(stop)) return true
  if (!isUpper(next.charAt(0)) || text[nextEnd] === '.') return false
  const before = precedingWord(stop)
  const isUnit = 'CFKLMVW'.includes(word) && QUANTITY.test(text.slice(Math.max(0, at - 3), at - 1))
  if (isUnit && (text[at - 2] === '°' || (lowerWordFollows(stop) && COMMON_ENDING.test(next)))) return true
  if (LABELLED_NOUNS.has(before.toLowerCase())) return true
  if (before === '' || before.endsWith('.') || (JOINING_WORDS.has(before) && before !== 'an')) return false
  const around = textAround(context, at)
  if (isUsedWithoutStop(around, `${before} ${word}`)) return true
  if (!isLowerWord(before) || !lowerWordFollows(stop)) return false
  const wordClass = wordClassIn(around, next)
  if (wordClass !== 'unknown') return wordClass === 'common'
  // Other languages put a lone initial after any word.
  if (BEFORE_NAME.test(before) || !isEnglish(stop)) return false
  // "S. Korea" and "M. Dupont" are no labels.
  return COMMON_ENDING.test(next) || (!SENTENCE_OPENERS.has(before) && !'NSEWM'.includes(word))
}

/** Whether a number is an ordinal or numbers a section, and so leaves the sentence open. */
export function isOrdinal(stop: Stop): boolean {
  const { text, start, at, word, next, context } = stop
  if (at - word.length === start) return true
  if (opensSentence(stop)) return false
  const before = precedingWord(stop)
  if (BEFORE_ORDINAL.test(before.toLowerCase()) || AFTER_ORDINAL.has(next.toLowerCase())) return true
  // In German, a number that follows a noun labels it ("Platz 3."), unless that is a genitive ("Müllers 3. Tor").
  const isFirstWord = at - word.length - before.length - 1 === start
  const mayCount = before !== '' && (isLowerWord(before) || isFirstWord || /[^s]s$/.test(before))
  if (!mayCount || !context.cased || !isDigit(word[0]) || before.endsWith('.') || BEFORE_CARDINAL.has(before))
    return false
  return GERMAN.test(text.slice(Math.max(0, at - 200), at + 200))
}
