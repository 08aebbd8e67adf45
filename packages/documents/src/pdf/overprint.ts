import type { Piece } from './pieces'

/** In ems: how far a second copy may stand from the first. Kerning moves a letter less than this, too. */
const NUDGE = 0.15

/** How many characters at the start of `piece` are drawn over the same ones at the end of `previous`. */
function repeatedLength(previous: Piece | undefined, piece: Piece): number {
  if (!previous || previous.size !== piece.size || piece.isRightToLeft) return 0
  const nudge = NUDGE * piece.size
  const overlap = previous.right - piece.left
  if (
    overlap < nudge ||
    piece.left < previous.left - nudge ||
    Math.abs(piece.baseline - previous.baseline) > nudge
  )
    return 0
  const expected = (overlap / (piece.right - piece.left)) * piece.text.length
  let best = 0
  for (let length = 1; length <= Math.min(piece.text.length, 2 * expected + 2); length++) {
    const isCloser = best === 0 || Math.abs(length - expected) < Math.abs(best - expected)
    if (isCloser && length >= expected / 5 && previous.text.endsWith(piece.text.slice(0, length)))
      best = length
  }
  return best
}

/** "lliitt" as "lit". PDF.js keeps the copies of a narrow letter in one piece, since they step back so little. */
function undouble(word: string, copies: number): string {
  const repeated = new RegExp(`(.)\\1{${copies - 1}}`, 'gu')
  return word.replace(repeated, '') === '' ? word.replace(repeated, '$1') : word
}

/** Joins the pieces that are left where each letter or word is drawn again before the next one is. */
function joinRepeats(pieces: Piece[]): Piece[] {
  const repeated = pieces.map((piece, index) => repeatedLength(pieces[index - 1], piece))
  // A third or fourth copy of a letter is a piece by itself.
  const lone = pieces.filter(({ text }, index) => repeated[index] === 1 && text.length === 1).length
  const copies =
    2 + Math.round(lone / Math.max(1, repeated.filter((length) => length === 1).length - lone) - 0.2)
  const joined: Piece[] = []
  pieces.forEach((piece, index) => {
    const [followsLetter, precedesLetter] = [repeated[index] === 1, repeated[index + 1] === 1]
    const rest = piece.text.slice(repeated[index])
    const last = precedesLetter ? rest.slice(-1) : ''
    const words = rest.slice(0, rest.length - last.length).split(' ')
    const isBold = (place: number): boolean =>
      (followsLetter && (precedesLetter || place === 0)) || (precedesLetter && place === words.length - 1)
    const text =
      words.map((word, place) => (isBold(place) ? undouble(word, Math.min(copies, 4)) : word)).join(' ') +
      last
    const open = joined[joined.length - 1]
    if (repeated[index] === 0) joined.push({ ...piece, text })
    else Object.assign(open, { text: open.text + text, right: Math.max(open.right, piece.right) })
  })
  return joined
}

/** Bold and shadows are sometimes faked by drawing a letter, a word, a line or a page twice, a little apart. */
export function withoutOverprint(pieces: Piece[]): Piece[] {
  const drawn = new Map<string, Piece[]>()
  return joinRepeats(pieces).filter((piece) => {
    const nudge = NUDGE * piece.size
    const keyAt = (column: number): string => `${Math.floor(piece.left / nudge) + column} ${piece.text}`
    const isCopy = (other: Piece): boolean =>
      Math.abs(other.left - piece.left) < nudge && Math.abs(other.baseline - piece.baseline) < nudge
    if ([-1, 0, 1].some((column) => drawn.get(keyAt(column))?.some(isCopy))) return false
    drawn.set(keyAt(0), [...(drawn.get(keyAt(0)) ?? []), piece])
    return true
  })
}
