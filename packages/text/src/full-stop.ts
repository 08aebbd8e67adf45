import { isDigit, isLower, isUpper } from './characters'
import { isUsedAsAbbreviation, isUsedWithoutStop, textAround, wordClassIn, type Context } from './context'
import { looksEnglish } from './language'
import {
  AFTER_ORDINAL,
  BEFORE_CARDINAL,
  BEFORE_ORDINAL,
  CAPITALISED_TITLES,
  CLOSING_ABBREVIATIONS,
  INTERJECTIONS,
  JOINING_WORDS,
  LABELLED_NOUNS,
  LEADING_ABBREVIATIONS,
  NUMBER_ABBREVIATIONS,
  OTHER_ABBREVIATIONS,
  SENTENCE_OPENERS,
} from './lexicon'
import { isLowerWord, matchesAt, previousWord, wordAfter, wordBefore } from './neighbours'

/** A full stop with white space after it, and the words on either side. */
interface Stop {
  text: string
  /** Where its sentence began. */
  start: number
  at: number
  word: string
  next: string
  nextEnd: number
  context: Context
}

/** No abbreviation that is guessed from its shape or its use is longer. */
const LONGEST_ABBREVIATION = 6
/** "Cllr", "Mfg" and the Russian "пл" have no vowel. Acronyms, which may have none either, are in capitals. */
const CONTRACTION =
  /^(?:[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}|[БВГДЖЗК-НП-ТФ-Щбвгджзк-нп-тф-щ][бвгджзк-нп-тф-щ]{1,3})$/
const PLAIN_WORD = /^[a-z]{2,}$/
const LISTED = new Set([...LEADING_ABBREVIATIONS, ...OTHER_ABBREVIATIONS])
const NUMBER = /^(?:\d{1,3}|\d{1,2}(?:\.\d{1,2})+|[IVX]{2,4})$/

const SHORT_FORM = String.raw`(?:[A-Z][A-Za-z']{0,5}\.|&)`
/** A number that counts nothing, and so opens no sentence: "2d", "2007)", "331, 334", "§ 4". */
const LOCATOR = String.raw`(?:[§¶_]|\d+(?:d|st|nd|rd|th) (?:\d|at |Cir)|(?!(?:19|20)\d\d,)\d(?:[\d:–-]|[.,]\d){0,12}[a-z]?(?:[,;)\]]|\s?[([]|\.?$|\.[)\]]))`
/** What follows an abbreviation inside a citation: more of them, and then a locator. */
const CITATION_TAIL = new RegExp(
  String.raw`\s+(?:${LOCATOR}|(?:${SHORT_FORM}\s?){1,6}(?:${LOCATOR}|[,;()]|\d+\.|v\. |at \d))`,
  'y',
)
/** The rest of a party's name in a case, up to the other party or the report. */
const REST_OF_PARTY = /(?:,? (?:[A-Z][\w'.-]{0,20}|&)){1,5}(?:, \d+ [A-Z]|, supra| \(\d{4}\))/y
const SHORT_FORM_NEXT = /\s+(?:&|[A-Z][a-z]{1,4}\.\s|\d+\.\s)/y
const LOWER_WORD_NEXT = /,?\s+[a-z\xdf-\xff\u0430-\u045f]/y
const REST_OF_NAME = /, who\b| [A-Z][a-z]+,? [a-z]/y
/** Verbs in the past tense and nouns for people, which come before a name and are not labelled by a letter. */
const BEFORE_NAME = /(?:ed|[eo]r|ist|ian|[ae]nt|man|ey|ch|ief|says|told|met|wrote|like|see|late)$/
const GERMAN = /\s(?:der|und|ist|ein|eine|nicht|mit|sich|im|für|hat|zum|seinen?)\s/

function isInitials(word: string): boolean {
  // Devanagari spells a Latin initial as a consonant and a vowel sign.
  if (word.length === 1) return isUpper(word) || isLower(word) || /[\u0621-\u064a\u0904-\u0939]/.test(word)
  return /^(?:[^.\d]{1,2}\.)+[^.\d]$/.test(word)
}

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

function isEnglish({ context }: Stop): boolean {
  return (context.english ??= looksEnglish(context.document))
}

/** Whether the next word has a capital that it would not have inside a sentence. */
function opensSentence({ text, next, nextEnd }: Stop): boolean {
  if (!isUpper(next.charAt(0))) return false
  if (next.length === 1 && text[nextEnd] === '.') return false
  return (
    SENTENCE_OPENERS.has(next.toLowerCase()) ||
    (text[nextEnd] === ',' && /(?:al|ent|ant|ing|ate)ly$/.test(next))
  )
}

/** The same, where the document itself may show that the word is a common one. */
function opensSentenceHere(stop: Stop): boolean {
  const { text, at, next, nextEnd, context } = stop
  if (opensSentence(stop)) return true
  if (next.length < 3 || !isUpper(next[0]) || !matchesAt(LOWER_WORD_NEXT, text, nextEnd)) return false
  return wordClassIn(textAround(context, at), next) === 'common'
}

/** Whether a single capital is a label, as in "vitamin D. Growth", and not an initial. */
function letterEndsSentence(stop: Stop): boolean {
  const { text, start, at, word, next, nextEnd, context } = stop
  if (opensSentence(stop)) return true
  if (!isUpper(next.charAt(0)) || text[nextEnd] === '.') return false
  const before = previousWord(text, start, at - 1)
  if (before === '' || before.endsWith('.') || JOINING_WORDS.has(before)) return false
  if (LABELLED_NOUNS.has(before.toLowerCase())) return true
  const around = textAround(context, at)
  if (isUsedWithoutStop(around, `${before} ${word}`)) return true
  if (!isLowerWord(before) || !matchesAt(LOWER_WORD_NEXT, text, nextEnd)) return false
  const wordClass = wordClassIn(around, next)
  if (wordClass !== 'unknown') return wordClass === 'common'
  // Other languages put a lone initial after any word, and "S. Korea" and "M. Dupont" are no labels.
  return (
    !BEFORE_NAME.test(before) && !SENTENCE_OPENERS.has(before) && !'NSEWM'.includes(word) && isEnglish(stop)
  )
}

/** Whether a number is an ordinal or numbers a section, and so leaves the sentence open. */
function isOrdinal(stop: Stop): boolean {
  const { text, start, at, word, next, context } = stop
  if (at - word.length === start) return true
  if (opensSentence(stop)) return false
  const before = previousWord(text, start, at - word.length)
  if (BEFORE_ORDINAL.test(before.toLowerCase()) || AFTER_ORDINAL.has(next.toLowerCase())) return true
  // In German, a number that follows a noun labels it ("Platz 3."); most others are ordinals.
  return (
    isDigit(word[0]) &&
    isLowerWord(before) &&
    !before.endsWith('.') &&
    !BEFORE_CARDINAL.has(before) &&
    GERMAN.test(text.slice(Math.max(0, at - 200), at + 200)) &&
    context.cased
  )
}

/** Whether one short word that opens a sentence is a title, as in "Арх. Белов", and not all of the sentence. */
function isTitle(stop: Stop, around: string): boolean {
  const { text, word, next, nextEnd } = stop
  if (SENTENCE_OPENERS.has(word.toLowerCase()) || isUsedWithoutStop(around, word.toLowerCase())) return false
  if (matchesAt(REST_OF_NAME, text, nextEnd)) return true
  const wordClass = wordClassIn(around, next)
  if (wordClass !== 'unknown') return wordClass === 'name'
  // English has many sentences of one short word, and its titles are listed or have no vowel.
  return matchesAt(LOWER_WORD_NEXT, text, nextEnd) && !isEnglish(stop)
}

/** Whether a short word that the lexicon lacks is an abbreviation here. */
function isUnlistedAbbreviation(stop: Stop): boolean {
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
  const before = previousWord(text, start, at - word.length)
  if (
    /[\d.]$/.test(before) &&
    last.length <= 4 &&
    matchesAt(SHORT_FORM_NEXT, text, at + 1) &&
    !isAbbreviation(next)
  )
    return true
  if (matchesAt(REST_OF_PARTY, text, at + 1) && / v\. /.test(text.slice(Math.max(start, at - 60), at + 60)))
    return true
  const around = textAround(context, at)
  if (at - word.length === start && word.length <= 4 && isUpper(next.charAt(0))) return isTitle(stop, around)
  return isUsedAsAbbreviation(around, word)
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
