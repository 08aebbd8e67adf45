import { isDigit, isUpper } from './characters'
import { textAround, type Context } from './context'
import { isAbbreviation } from './abbreviations'
import { CALENDAR_WORD, SENTENCE_OPENERS } from './lexicon'
import { matchesAt, wordAfter, wordBefore } from './neighbours'

const IS_CALENDAR_WORD = new RegExp(`^${CALENDAR_WORD}$`)
/** A stop that has clearly lost its space, which shows that others near it may have too. */
const LOST_SPACE = /\s[a-z]{0,20}[aeiou][a-z]{2,20}\.[A-Z][a-z]{1,20} [a-z]/
/** A verb of narration after the next word makes that word a subject. */
const PAST_VERB = /\s(?:said|say|says|were|had|have|found|told|[a-z]{3,20}ed)\s/y

/** Whether a text has clearly lost one space, or has several stops before capitals and none of them spaced. */
function lacksSpaces(text: string): boolean {
  return (
    LOST_SPACE.test(text) ||
    (!/\.\s+[A-Z]/.test(text) && (text.match(/[a-z\d]\.[A-Z][a-z]+ [a-z]/g)?.length ?? 0) > 1)
  )
}

/** Whether a stop with no space after it, as in "late.The", ends a sentence and is not part of a link or a name. */
export function unspacedStopEndsSentence(
  text: string,
  start: number,
  stop: number,
  after: number,
  context: Context,
): boolean {
  if (!isUpper(text.charAt(after))) return false
  const word = wordBefore(text, stop).slice(start - stop)
  const { word: next, end } = wordAfter(text, after)
  if (next.slice(1) !== next.slice(1).toLowerCase()) return false
  const isOpener = SENTENCE_OPENERS.has(next.toLowerCase())
  // "(AP).The" and "by 5%.Prices" have no word before the stop.
  if (word === '') return /[)%"”’]/.test(text.charAt(stop - 1)) && /[\s,]/.test(text.charAt(end))
  if (word.includes('.'))
    return isOpener && next.length > 1 && /^(?:[A-Z]\.)+[A-Z]$/.test(word) && text[end] === ' '
  if (word.length < 2 && !isDigit(word)) return false
  const wordStart = stop - word.length
  const alone = wordStart === start || /[\s"“'‘’($£€,-]/.test(text[wordStart - 1])
  if (!alone || !/[\s,'’?!]/.test(text.charAt(end)) || isAbbreviation(word)) return false
  if (isOpener || text[stop] !== '.') return true
  // What is left may be a name in code, such as "http.Client", "context.Context" or "System.Console".
  if (next.length < 2 || word.toLowerCase() === next.toLowerCase()) return false
  if (word.length >= 4 && /^[^A-Z]*[aeiou\d\xe0-\u04ff]/.test(word)) return true
  if (wordStart === start) return false
  return (
    IS_CALENDAR_WORD.test(word) || matchesAt(PAST_VERB, text, end) || lacksSpaces(textAround(context, stop))
  )
}
