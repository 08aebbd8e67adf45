import { joinRow, type Line, toRows, widthOf } from './lines'

/** In ems. Cells of a table are seldom this wide, and lines of a column seldom less. */
const NARROWEST_COLUMN = 9
const FEWEST_LINES = 3

function isWide(line: Line): boolean {
  return widthOf(line) >= NARROWEST_COLUMN * line.size
}

/** A place just left of where many lines start, with many other lines wholly to the left of it. */
function findGutter(fragments: Line[]): number | undefined {
  const wide = fragments.filter(isWide)
  let best: { gutter: number; support: number } | undefined
  for (const start of new Set(wide.map(({ left }) => Math.floor(left)))) {
    const gutter = start - 1
    const starting = wide.filter(({ left, size }) => left > gutter && left < gutter + 2 * size)
    const before = wide.filter(({ right }) => right <= gutter)
    const isBeside = (line: Line): boolean =>
      before.some(({ baseline }) => Math.abs(baseline - line.baseline) < 2 * line.size)
    if (before.length < FEWEST_LINES || !starting.some(isBeside)) continue
    // A last column may hold only a line or two, which a loosely set line of one column can imitate.
    const crossing = fragments.filter(({ left, right }) => left < gutter && right > gutter)
    if (starting.length < FEWEST_LINES && crossing.length > before.length) continue
    const support = starting.length + before.length - crossing.length
    if (!best || support > best.support) best = { gutter, support }
  }
  return best?.gutter
}

/** Whether a row is the short last line of text that spans the columns. */
function endsParagraph(row: Line[], above: Line | undefined, gutter: number): boolean {
  if (!above || above.right <= gutter) return false
  return row.every(
    ({ right, size, baseline }) =>
      right <= gutter && size === above.size && baseline - above.baseline < 1.6 * size,
  )
}

/** A page's lines in reading order, in runs that each go down one column. */
export function toColumns(fragments: Line[]): Line[][] {
  const gutter = findGutter(fragments)
  if (gutter === undefined) return fragments.length > 0 ? [toRows(fragments).map(joinRow)] : []

  const columns: Line[][] = []
  let fullWidth: Line[] = []
  let band: Line[][] = []
  const closeBand = (): void => {
    const sides = [
      band.flat().filter(({ right }) => right <= gutter),
      band.flat().filter(({ left }) => left >= gutter),
    ]
    if (sides.every((side) => side.some(isWide))) {
      if (band.flat().filter(({ isRightToLeft }) => isRightToLeft).length > band.flat().length / 2)
        sides.reverse()
      columns.push(fullWidth, ...sides.flatMap(toColumns))
      fullWidth = []
    } else fullWidth.push(...band.map(joinRow))
    band = []
  }
  for (const row of toRows(fragments)) {
    if (row.some(({ left, right }) => left < gutter && right > gutter)) {
      closeBand()
      fullWidth.push(joinRow(row))
    } else if (band.length === 0 && endsParagraph(row, fullWidth.at(-1), gutter)) fullWidth.push(joinRow(row))
    else band.push(row)
  }
  closeBand()
  return [...columns, fullWidth].filter((lines) => lines.length > 0)
}
