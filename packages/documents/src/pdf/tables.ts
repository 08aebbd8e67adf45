import type { Line } from './lines'
import { commonest, lengthOf } from './pieces'

/** The most lines of a wrapped cell that can stand between two rows. */
const TALLEST_CELL = 4
/** In a table of contents, a gap or a row of dots leads to a page number. */
const CONTENTS_ENTRY = /(?:\t|(?:\. ?){4})\d{1,4}$/

/** The gaps of a line, unless they follow only a list's marker or stretch justified text to the margin. */
function cellGaps({ gaps, text, size, right }: Line, margin: number | undefined): Line['gaps'] {
  if (gaps.length === 1 && /^(?:[^\p{L}\d]|[([]?(?:[\d.]{1,6}|[a-z])[.)\]])\t/u.test(text)) return []
  const widths = gaps.map((gap) => gap.right - gap.left)
  const isEven = !text.includes(' ') && Math.max(...widths) - Math.min(...widths) < 0.05 * size
  return isEven && margin !== undefined && Math.abs(right - margin) < 1 ? [] : gaps
}

function lineUp(gaps: Line['gaps'], others: Line['gaps']): boolean {
  const shared = gaps.filter((gap) => others.some(({ left, right }) => left < gap.right && right > gap.left))
  return shared.length > 0 && shared.length >= Math.min(gaps.length, others.length)
}

/** The lines of a column that belong to tables: rows whose gaps line up, and the wrapped cells between them. */
export function findTableLines(lines: Line[]): Set<Line> {
  const margin = commonest(
    lines.filter(({ gaps }) => gaps.length === 0),
    ({ right }) => Math.round(right),
    lengthOf,
  )
  const gaps = lines.map((line) => cellGaps(line, margin))
  const entries = lines.filter(
    ({ text }, index) =>
      CONTENTS_ENTRY.test(text.slice(-20)) && (gaps[index].length > 0 || !text.includes('\t')),
  )
  const found = new Set(entries.length >= 3 ? entries : [])
  lines.forEach((line, start) => {
    if (gaps[start].length === 0) return
    for (let end = start + 1; end < Math.min(lines.length, start + TALLEST_CELL + 2); end++) {
      if (lineUp(gaps[start], gaps[end])) {
        for (const row of lines.slice(start, end + 1)) found.add(row)
        return
      }
      const { left, right } = lines[end]
      if (line.gaps.some((gap) => left < gap.left && right > gap.right)) return
    }
  })
  return found
}
