import { isUpper } from './characters'
import { textAround, wordClassIn, type Context } from './context'
import { looksEnglish } from './language'
import { SENTENCE_OPENERS } from './lexicon'
import { matchesAt, previousWord } from './neighbours'

/** A full stop with white space after it, and the words on either side. */
export interface Stop {
  text: string
  /** Where its sentence began. */
  start: number
  at: number
  word: string
  next: string
  nextEnd: number
  context: Context
}

const LOWER_WORD_NEXT = /,?\s+[a-z\xdf-\xff\u0430-\u045f]/y

/** The word before the stop's own, or '' if a mark parts them. */
export function precedingWord({ text, start, at, word }: Stop): string {
  return previousWord(text, start, at - word.length)
}

/** Whether a word in lower case follows the next one, as it follows a subject and seldom a first name. */
export function lowerWordFollows({ text, nextEnd }: Stop): boolean {
  return matchesAt(LOWER_WORD_NEXT, text, nextEnd)
}

export function isEnglish({ context }: Stop): boolean {
  return (context.english ??= looksEnglish(context.document))
}

/** Whether the next word has a capital that it would not have inside a sentence. */
export function opensSentence({ text, next, nextEnd }: Stop): boolean {
  if (!isUpper(next.charAt(0))) return false
  if (text[nextEnd] === '.' && (next.length === 1 || (next === 'No' && /\d/.test(text.charAt(nextEnd + 2)))))
    return false
  return (
    SENTENCE_OPENERS.has(next.toLowerCase()) ||
    (text[nextEnd] === ',' && /(?:al|ent|ant|ing|ate)ly$/.test(next))
  )
}

/** The same, where the document itself may show that the word is a common one. */
export function opensSentenceHere(stop: Stop): boolean {
  const { at, next, context } = stop
  if (opensSentence(stop)) return true
  if (next.length < 3 || !isUpper(next[0]) || !lowerWordFollows(stop)) return false
  return wordClassIn(textAround(context, at), next) === 'common'
}
