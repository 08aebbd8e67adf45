import { isDigit, isUpper } from './characters'
import { isUsedAsAbbreviation, isUsedWithoutStop, textAround, wordClassIn } from './context'
import {
  CAPITALISED_TITLES,
  FULL_TITLES,
  INTERJECTIONS,
  LEADING_ABBREVIATIONS,
  OTHER_ABBREVIATIONS,
  SENTENCE_OPENERS,
} from './lexicon'
import { isLowerWord, matchesAt } from './neighbours'
import { isEnglish, lowerWordFollows, opensSentence, precedingWord, type Stop } from './stop'

/** No abbreviation that is guessed from its shape or its use is longer. */
const LONGEST_ABBREVIATION = 6
/** "Cllr", "Mfg" and the Russian "пл" have no vowel. Acronyms, which may have none either, are in capitals. */
export const CONTRACTION =
  /^(?:[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}|[БВГДЖЗК-НП-ТФ-Щбвгджзк-нп-тф-щ][бвгджзк-нп-тф-щ]{1,3})$/

const SHORT_FORM = String.raw`(?:[A-Z][A-Za-z']{0,5}\.|&)`
/** A number that counts nothing, and so opens no sentence: "2d", "2007)", "331, 334", "§ 4". */
const LOCATOR = String.raw`(?:[§¶_]|\d+(?:d|st|nd|rd|th) (?:\d|at |Cir)|(?!(?:19|20)\d\d,)\d(?:[\d:–-]|[.,]\d){0,12}[a-z]?(?:[,;)\]]|\s?[([]|\.?$|\.[)\]]))`
/** What follows an abbreviation inside a citation: more of them, and then a locator. */
const CITATION_TAIL = new RegExp(
  String.raw`\s+(?:${LOCATOR}|(?:${SHORT_FORM}\s?){1,6}(?:${LOCATOR}|[,;()]|\d+\.|v\. |at \d)|(?:${SHORT_FORM}\s?){2,6}\d)`,
  'y',
)
/** The rest of a code's name, up to its section: "Tex. Penal Code Ann. § 22". */
const REST_OF_CODE = /(?: (?:[A-Z][a-z]{0,12}\.?|&)){1,5},? §/y
/** The rest of a party's name in a case, up to the other party or the report. */
const REST_OF_PARTY = /(?:,? (?:[A-Z][\w'.-]{0,20}|&)){1,5}(?:, \d+ [A-Z]|, supra| \(\d{4}\))/y
const SHORT_FORM_NEXT = /\s+(?:&|[A-Z][a-z]{1,4}\.\s|\d+\.\s|[A-Z]\. \d)/y
const REST_OF_NAME = /, who\b| [A-Z][a-z]+,? [a-z]/y

/** Whether a word is an abbreviation wherever it stands, by the lexicon or by its shape. */
export function isAbbreviation(word: string): boolean {
  const key = word.toLowerCase()
  return (
    LEADING_ABBREVIATIONS.has(key) ||
    CAPITALISED_TITLES.has(key) ||
    OTHER_ABBREVIATIONS.has(key) ||
    CONTRACTION.test(word)
  )
}

/** Whether a word is a title cut short, as "Ald" is, or without its middle, as "Engr" is. */
function shortensTitle(word: string): boolean {
  const key = word.toLowerCase()
  const [stem, last] = [key.slice(0, -1), key.slice(-1)]
  if (key.length < 3 || /[aeiouy]/.test(last)) return false
  return FULL_TITLES.some(
    (title) =>
      title.length > key.length + 1 &&
      (title.startsWith(key) || (title.startsWith(stem) && title.endsWith(last) && /[^aeiou]$/.test(stem))),
  )
}

/** Whether one short word that opens a sentence is a title, as in "Арх. Белов", and not all of the sentence. */
function isOpeningTitle(stop: Stop, around: string): boolean {
  const { text, word, next, nextEnd } = stop
  if (SENTENCE_OPENERS.has(word.toLowerCase()) || isUsedWithoutStop(around, word.toLowerCase())) return false
  if (matchesAt(REST_OF_NAME, text, nextEnd)) return true
  const wordClass = wordClassIn(around, next)
  if (wordClass !== 'unknown') return wordClass === 'name'
  // English has many sentences of one short word, and other rules know its titles.
  return lowerWordFollows(stop) && !isEnglish(stop)
}

/** Whether a short capitalised word is one of a run of abbreviations, or part of a party's name. */
function continuesCitation(stop: Stop): boolean {
  const { text, start, at, word, next } = stop
  const isShort = word.length - word.lastIndexOf('.') <= 5
  if (
    isShort &&
    matchesAt(SHORT_FORM_NEXT, text, at + 1) &&
    /[\d.]$/.test(precedingWord(stop)) &&
    !isAbbreviation(next) &&
    !shortensTitle(next)
  )
    return true
  return matchesAt(REST_OF_PARTY, text, at + 1) && / v\. /.test(text.slice(Math.max(start, at - 60), at + 60))
}

/** Whether a short word that the lexicon lacks is an abbreviation here. */
export function isUnlistedAbbreviation(stop: Stop): boolean {
  const { text, start, at, word, next, context } = stop
  const last = word.slice(word.lastIndexOf('.') + 1)
  if (last.length > LONGEST_ABBREVIATION || isDigit(last.charAt(0)) || opensSentence(stop)) return false
  const isCapitalised = isUpper(last.charAt(0)) && isLowerWord(last.slice(1))
  if (matchesAt(CITATION_TAIL, text, at + 1) && !LEADING_ABBREVIATIONS.has(next.toLowerCase())) {
    // A word in lower case ends many a sentence before a citation, unless it is the citation's own: ", fn. 6".
    if (isCapitalised || /[,;(] ?$/.test(text.slice(Math.max(0, at - word.length - 2), at - word.length)))
      return true
  }
  if (!isCapitalised || INTERJECTIONS.has(word.toLowerCase())) return false
  if (continuesCitation(stop)) return true
  const around = textAround(context, at)
  if (isUpper(next.charAt(0))) {
    if (shortensTitle(word) || matchesAt(REST_OF_CODE, text, at + 1)) return !isUsedWithoutStop(around, word)
    if (at - word.length === start && word.length <= 4) return isOpeningTitle(stop, around)
  }
  return isUsedAsAbbreviation(around, word)
}
