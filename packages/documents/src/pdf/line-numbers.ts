import { startsLowerCase } from '../parts/prose'
import { commonest, type Piece } from './pieces'

const FEWEST_NUMBERS = 3

/** Whether numbers in a column count the lines beside them, as those of a table's rows or of clauses do not. */
function countLines(numbers: Piece[], words: Piece[], side: 'left' | 'right'): boolean {
  if (numbers.length < FEWEST_NUMBERS) return false
  const steps = numbers.slice(1).map(({ text }, before) => Number(text) - Number(numbers[before].text))
  const step = commonest(steps, (each) => each) ?? 0
  if (step < 1 || step > 10 || steps.filter((each) => each === step).length < 0.7 * steps.length) return false

  const [top, bottom] = [numbers[0], numbers[numbers.length - 1]]
  const beside = words.filter(
    ({ baseline, size }) => baseline > top.baseline - size / 2 && baseline < bottom.baseline + size / 2,
  )
  const isOutside = (word: Piece): boolean =>
    side === 'left' ? word.left < top.right : word.right > top.left
  if (beside.filter(isOutside).length > 0.05 * beside.length) return false
  const openings = new Map<number, string>()
  for (const { baseline, size, text } of beside.toSorted((a, b) => b.left - a.left))
    openings.set(Math.round(baseline / size), text.trim())
  // Running text has lines that start in the middle of a sentence, and is longer than a table's cell.
  const wrapped = [...openings.values()].filter(
    (text) => startsLowerCase(text) || /^[\u3040-\u9fff]/.test(text),
  )
  const isRunning = wrapped.length >= 0.2 * openings.size && beside.some(({ text }) => text.length > 25)
  // Two columns of text may not share their baselines.
  return isRunning && step * numbers.length >= 0.4 * openings.size
}

/** A page's text without the line numbers in its margins, as manuscripts, bills and pleadings have them. */
export function withoutLineNumbers(pieces: Piece[]): Piece[] {
  const isNumber = ({ text }: Piece): boolean => /^\s*\d{1,5}\s*$/.test(text)
  const numbers = pieces.filter(isNumber)
  if (numbers.length < FEWEST_NUMBERS) return pieces
  const words = pieces.filter((piece) => !isNumber(piece))
  const taken = new Set<Piece>()
  for (const side of ['left', 'right'] as const) {
    const outermost = numbers.reduce((best, each) =>
      (side === 'left' ? each.left < best.left : each.right > best.right) ? each : best,
    )
    const column = numbers
      .filter(
        ({ left, right, size }) => left < outermost.right + size / 2 && right > outermost.left - size / 2,
      )
      .toSorted((a, b) => a.baseline - b.baseline)
    if (countLines(column, words, side)) for (const number of column) taken.add(number)
  }
  return pieces.filter((piece) => !taken.has(piece))
}
