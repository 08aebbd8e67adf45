import { isLower, isUpper } from './characters'
import { CALENDAR_WORD } from './lexicon'
import { endsMidSentence, endsWithStop } from './line-ends'

const LONGEST_BYLINE = 100
const MOST_HEADER_LINES = 6

const CREDIT = /^(?:By|BY|by|(?:Written|Reporting|Words|Story|Posted) by|Von|Par|Por):?\s+(?:(?:the|our)\s)?/
const NAME_PARTICLE = /^(?:and|for|in|of|on|at|the|de|van|von|und|et|y)$/
const ROLE =
  /^(?:[A-Z][^\s,]*\s?){0,4}[,|] ?(?:\S+ ){0,3}(?:reporter|correspondent|editor|writer|columnist)$/i
const TIME_STAMP =
  /^(?:(?:published|updated|last updated|posted)(?::| on| at)?\s.*\d|\d+[ -]min(?:ute)? read$)/i
const STARTS_WITH_TIME = new RegExp(`^(?:\\d|${CALENDAR_WORD}\\b(?! [A-Z]))`)

const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|\.)?`
const MONTH = String.raw`[^\s\d,]{3,10}`
const DATE = [
  String.raw`${DAY} (?:de |of )?${MONTH},? (?:de )?\d{4}(?: г\.| года)?`,
  String.raw`${MONTH} ${DAY}, \d{4}`,
  String.raw`${CALENDAR_WORD} (?:${DAY}(?: \d{4})?|\d{4})`,
  String.raw`\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?/\d\d?/\d\d|\d{4}年\d\d?月\d\d?日`,
].join('|')
const TIME = String.raw`[\s,|·•–-]+(?:at |um )?\d\d?[:.]\d\d(?: ?[ap]\.?m\.?| ?[AP]M| Uhr)?(?: [A-Z]{2,4})?`
/** A date by itself, perhaps after a weekday or a place and before a time. */
const DATE_LINE = new RegExp(
  String.raw`^(?:[^\s\d]{3,15}, |(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*\.? )?(?:${DATE})(?:${TIME})?$`,
)

function isCredit(line: string): boolean {
  const credit = CREDIT.exec(line)
  if (!credit) return ROLE.test(line) && isUpper(line[0])
  const [author, ...rest] = line.slice(credit[0].length).split(/[,|·•]/)
  const names = author.trim().split(/\s+/)
  // "By March 2020, the council had" and "By Lea Bridge, the river is wide and" open sentences.
  const lowerWords = rest
    .join(' ')
    .split(' ')
    .filter((word) => isLower(word.charAt(0)))
  return (
    isUpper(author.charAt(0)) &&
    !STARTS_WITH_TIME.test(author) &&
    lowerWords.length <= 4 &&
    names.every((name) => !isLower(name.charAt(0)) || NAME_PARTICLE.test(name))
  )
}

/** Whether a line says only who wrote a text, or when. */
export function isByline(line: string): boolean {
  if (line.length > LONGEST_BYLINE) return false
  return (
    (/\d/.test(line) && DATE_LINE.test(line)) ||
    ((!endsWithStop(line) || /(?: [JS]r|[ap]\.m)\.$/.test(line)) && (TIME_STAMP.test(line) || isCredit(line)))
  )
}

/**
 * How many of a run's first lines are a headline, a byline and a date. Each stands alone, although the headline, as
 * the longest, looks like a wrapped line.
 */
export function countHeaderLines(lines: string[]): number {
  let count = 0
  for (let index = 0; lines.length > 1 && index < Math.min(lines.length, MOST_HEADER_LINES); index++) {
    const [line, next = ''] = [lines[index], lines[index + 1]]
    if (endsMidSentence(line) || (isLower(next.charAt(0)) && !isByline(next))) break
    if (isByline(line)) count = index + 1
    else if (/\.(?: |$)/.test(line) && index > 0) break
  }
  return count
}
