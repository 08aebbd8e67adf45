import { isSpace, isUpper, isWordCharacter, skipSpace, trimEnd } from './characters'
import type { Context } from './context'
import { skipEnclosure } from './enclosures'
import { stopEndsSentence } from './full-stop'
import { isLowerWord, matchesAt, REACH, wordAfter, wordBefore } from './neighbours'
import { unspacedStopEndsSentence } from './unspaced-stop'

/** Stops that have no other use: Chinese and Japanese, Indic, Urdu, Armenian, Ethiopic, Myanmar, Khmer, Tibetan. */
const CERTAIN_STOPS = '。！？｡।॥۔։።፧။។།᠃'
const STOPS = `.!?…‼⁇⁈⁉؟．\u037e${CERTAIN_STOPS}`
const CLOSERS = `"'”’“‘»«›‹)]}」』）】》〉*_`
const WIDE_OPENERS = '“‘«'
const OPENERS = '"“„«‘\'(['
/** A stop, an opening mark, a semicolon after Greek (its question mark), or a space in Thai (which has no stop). */
const CANDIDATE = new RegExp(
  `[${STOPS}${OPENERS}]|[ά-ώ];|[\u0e01-\u0e2e\u0e30-\u0e3a\u0e47-\u0e4c] (?=[\u0e01-\u0e44])`,
  'g',
)
const DETACHED_CLOSER = /[ \xa0\u202f](''|-R[RSC]B-|-r[rsc]b-|[”’»›)\]'"])(?=[\s.,]|$)/y
/** Footnote marks, unless they are the subject of what follows, as in "[3] shows". */
const CITATION = /(?: ?\[\d{1,3}(?:[,–-] ?\d{1,3}){0,5}\]){1,20}\.?(?! ?[a-z[,])/y
const ATTRIBUTION =
  /^(?:(?:\S+\s+){1,3}(?:said|says|ask|asked|asks|replied|shouted|cried|yelled|wrote|added)\s?[.,]|(?:said|asked|asks|says)\s)/
/** The commonest end, which no rule doubts: a word too long for an abbreviation, a stop and a capital. */
const PLAIN_END = /(?<=[a-z]{7})\. ["“]?[A-Z]/y
/** Thai also puts spaces between phrases, so shorter stretches are left joined. */
const SHORTEST_THAI_SENTENCE = 60

/** Whether a straight quote is open at `end`, in a sentence that began at `start`. */
function isQuoteOpen(text: string, start: number, end: number, quote: string): boolean {
  let open = false
  for (let at = Math.max(start, end - 15 * REACH); at < end; at++) {
    if (text[at] !== quote) continue
    const apostrophe = quote === "'" && /^'(?:s|t|d|m|re|ve|ll)\b/.test(text.slice(at, at + 4))
    if (!apostrophe) open = !open
  }
  return open
}

/** Moves past the quotes, brackets and footnote marks that belong with the stop before `from`. */
function skipClosers(text: string, start: number, from: number): number {
  const wide = CERTAIN_STOPS.includes(text[from - 1])
  let at = from
  while (at < text.length && CLOSERS.includes(text[at]) && !(wide && WIDE_OPENERS.includes(text[at]))) at++
  // In `said."The`, the quote opens the next sentence unless one is open already.
  if (at === from + 1 && isWordCharacter(text.charAt(at))) {
    if (text[from] === '“' || (text[from] === '"' && !isQuoteOpen(text, start, from, '"'))) return from
  }
  CITATION.lastIndex = at
  if (CITATION.test(text)) at = CITATION.lastIndex
  for (;;) {
    DETACHED_CLOSER.lastIndex = at
    const closer = DETACHED_CLOSER.exec(text)?.[1]
    if (!closer) return at
    const end = DETACHED_CLOSER.lastIndex
    const doubtful = (closer === "'" || closer === '"') && end < text.length && text[end + 1] !== closer
    if (doubtful && !isQuoteOpen(text, start, at, closer)) return at
    at = end
  }
}

/** Whether the stops in [stop, stopsEnd), with closers up to `end`, finish the sentence that began at `start`. */
function endsSentence(
  text: string,
  start: number,
  stop: number,
  stopsEnd: number,
  end: number,
  context: Context,
): boolean {
  const mark = text[stopsEnd - 1]
  const closed = end > stopsEnd
  const nextAt = skipSpace(text, end)
  const following = text[nextAt]
  if (',;:，、'.includes(following)) return false
  if (CERTAIN_STOPS.includes(mark)) return !(closed && 'とっ'.includes(following))
  if (nextAt === end) {
    if (following >= '\u3041' && following <= '\ud7a3') {
      return mark !== '…' && text[stop - 1] >= '\u3041' && !(closed && 'とっ라고'.includes(following))
    }
    return (
      stopsEnd === stop + 1 &&
      unspacedStopEndsSentence(text, start, stop, end + Number('"“'.includes(following)), context)
    )
  }

  const attached = mark === '.' && stopsEnd === stop + 1 && !isSpace(text.charCodeAt(stop - 1))
  if (attached && !closed) return !context.tokenised && stopEndsSentence(text, start, stop, context)

  const next = wordAfter(text, nextAt).word
  const continues =
    context.cased && isLowerWord(next) && !/^-[lL][rR][bB]-/.test(text.slice(nextAt, nextAt + 5))
  if (mark === '…' || (mark === '.' && text[stop] === '.' && stopsEnd - stop >= 3)) {
    const afterStop = stopsEnd - stop === 5 && text.startsWith('. ...', stop)
    return (isUpper(next.charAt(0)) && next !== 'I') || ((closed || afterStop) && !continues)
  }
  if (mark !== '.') {
    if (continues || /^(?:Yahoo|Jeopardy|E)$/.test(mark === '!' ? wordBefore(text, stop) : '')) return false
    return !(closed && ATTRIBUTION.test(text.slice(nextAt, nextAt + 2 * REACH)))
  }
  if (isSpace(text.charCodeAt(stop - 1))) {
    // Flattened news has a stray stop wherever a line ended, even after a comma.
    const before = text[trimEnd(text, start, stop) - 1]
    return before !== ',' && (context.tokenised || !continues)
  }
  if (context.tokenised) return false
  if (!closed) return stopEndsSentence(text, start, stop, context)
  if (continues) return false
  return text[stopsEnd] !== ')' || stopEndsSentence(text, start, stop, context)
}

/** Where each sentence of a trimmed paragraph ends. The last is the paragraph's own end. */
export function findSentenceEnds(text: string, context: Context): number[] {
  const ends: number[] = []
  let start = 0
  // A stretch with no word in it, such as a stray "| .", joins the sentence before.
  let firstWord = 0
  const findWord = (): void => {
    firstWord = Math.max(firstWord, start)
    while (firstWord < text.length && !isWordCharacter(text[firstWord])) firstWord++
  }
  const accept = (end: number): void => {
    findWord()
    if (firstWord < end) ends.push(end)
    else if (ends.length > 0) ends[ends.length - 1] = end
    start = skipSpace(text, end)
  }

  CANDIDATE.lastIndex = 0
  while (CANDIDATE.test(text)) {
    const stop = CANDIDATE.lastIndex - 1
    if (text[stop] === ' ') {
      if (stop - start >= SHORTEST_THAI_SENTENCE && text.length - stop > REACH / 2) accept(stop)
      continue
    }
    if (OPENERS.includes(text[stop])) {
      CANDIDATE.lastIndex = skipEnclosure(text, start, stop)
      continue
    }
    if (!context.tokenised && matchesAt(PLAIN_END, text, stop)) {
      accept(stop + 1)
      continue
    }
    let stopsEnd = stop + 1
    while (stopsEnd < text.length) {
      if (STOPS.includes(text[stopsEnd])) stopsEnd++
      else if (text.startsWith(' . .', stopsEnd) || text.startsWith(' ...', stopsEnd)) stopsEnd += 4
      else break
    }
    const end = skipClosers(text, start, stopsEnd)
    if (end >= text.length) break
    if (endsSentence(text, start, stop, stopsEnd, end, context)) accept(end)
    CANDIDATE.lastIndex = end
  }
  accept(text.length)
  return ends.length > 0 ? ends : [text.length]
}
