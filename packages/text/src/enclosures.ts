import { isLower, isSpace, isWordCharacter } from './characters'
import { matchesAt } from './neighbours'

/** For each opening mark, a short stretch up to its closing one. An apostrophe closes nothing. */
const ENCLOSED: Record<string, RegExp> = {
  '"': /[^"]{1,100}"/y,
  '“': /[^“”]{1,100}”/y,
  '„': /[^„“”]{1,100}[“”]/y,
  '«': /[^«»]{1,100}»/y,
  '‘': /(?:[^‘’]|’(?=\w)){1,100}’(?!\w)/y,
  "'": /(?!\d)(?:[^'"]|'(?=\w)){1,100}'(?!\w)/y,
  '(': /[^()]{1,100}\)/y,
  '[': /[^[\]]{1,100}\]/y,
}
/** A quotation this short is a slogan or a title even at the end of its sentence. */
const LONGEST_SLOGAN = 50

/**
 * Where to look for the next stop, after the opening mark at `opening`. A short quotation or aside that is part of a
 * larger sentence, as in `the "Slow. Kids at play." campaign`, is passed over, but for its last stop.
 */
export function skipEnclosure(text: string, start: number, opening: number): number {
  const inside = opening + 1
  const mark = text[opening]
  const opensSentence = opening === start
  if (!opensSentence && !isSpace(text.charCodeAt(opening - 1))) return inside
  // In tokenised text a straight quote stands apart, and may as well be a closing one.
  if (mark !== '«' && isSpace(text.charCodeAt(inside))) return inside
  const isAside = mark === '(' || mark === '['
  // The sentences of speech are split. It follows a comma, a colon or a stop, or ends in a comma.
  if (!isAside && !opensSentence && !isWordCharacter(text[opening - 2])) return inside
  const enclosed = ENCLOSED[mark]
  if (!matchesAt(enclosed, text, inside)) return inside

  const end = enclosed.lastIndex
  if (!isAside && (opensSentence ? text[end - 2] !== '.' : text[end - 2] === ',')) return inside
  const continues =
    /[,;]/.test(text.charAt(end)) || (isSpace(text.charCodeAt(end)) && isLower(text.charAt(end + 1)))
  const isEmbedded = continues || (!opensSentence && (isAside || end - opening <= LONGEST_SLOGAN))
  if (!isEmbedded) return inside
  let last = end - 1
  while (last > inside && !isWordCharacter(text[last - 1])) last--
  return last
}
