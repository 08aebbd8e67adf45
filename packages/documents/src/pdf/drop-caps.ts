import { englishAmong } from '../parts/hyphens'
import { commonest, lengthOf, type Piece } from './pieces'

const INITIAL = /^[“‘"«]?\p{Lu}['’]?$/u
/** Words that open more texts than their two halves do, as "About" does and "Anew" does not. */
const USUAL_OPENING =
  /^a(?:bout|broad|cross|gain|head|lone|long|mid|midst|mong|part|round|side|way|board|top|rise|wake|void|ward|mount|gent|rea|ges?|ids?|ims?|cts?|rts?|rms?)$/

/** The first piece of each line that makes room for a large initial, from the top. */
function linesBeside(initial: Piece, pieces: Piece[]): Piece[] {
  const openings = new Map<number, Piece>()
  const beside = pieces.filter(
    ({ left, baseline, size }) =>
      size < initial.size / 1.6 &&
      left > initial.right - size / 2 &&
      left < initial.right + 2 * size &&
      baseline > initial.baseline - 0.85 * initial.size &&
      baseline < initial.baseline + 0.25 * initial.size,
  )
  for (const piece of beside.toSorted((a, b) => b.left - a.left))
    openings.set(Math.round(piece.baseline), piece)
  return [...openings.values()].sort((a, b) => a.baseline - b.baseline)
}

/** "A" and "I" may be words by themselves, and the page does not show it. */
async function standsAlone(initial: string, rest: string): Promise<boolean> {
  const letter = initial.slice(-1).toLowerCase()
  const word = /^\p{L}+/u.exec(rest)?.[0].toLowerCase() ?? ''
  if (!'aio'.includes(letter)) return false
  if (/^(?:\d|\p{Lu}\p{Ll})/u.test(rest)) return true
  const english = await englishAmong(new Set([word, letter + word]))
  const mayBeOneWord =
    letter === 'a' ? word.length <= 2 || USUAL_OPENING.test(letter + word) : english.has(letter + word)
  return english.has(word) && !mayBeOneWord
}

/** Puts each large initial back at the start of its paragraph, whose first lines are then no longer indented. */
export async function joinDropCaps(pieces: Piece[]): Promise<Piece[]> {
  const usualSize = commonest(pieces, ({ size }) => size, lengthOf) ?? 0
  const joined = new Set<Piece>()
  for (const initial of pieces.filter(
    ({ text, size }) => size > 1.7 * usualSize && INITIAL.test(text.trim()),
  )) {
    const lines = linesBeside(initial, pieces)
    if (lines.length < 2) continue
    const letter = initial.text.trim()
    lines[0].text = letter + ((await standsAlone(letter, lines[0].text)) ? ' ' : '') + lines[0].text
    for (const line of lines) line.left = initial.left
    joined.add(initial)
  }
  return pieces.filter((piece) => !joined.has(piece))
}
