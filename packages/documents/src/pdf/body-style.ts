import type { Line } from './lines'
import { commonest, lengthOf } from './pieces'

/** How most of a document's text is set. */
export interface BodyStyle {
  size: number
  font: string
  isMonospace: boolean
  /** From one baseline to the next, in ems. */
  leading: number
}

const USUAL_LEADING = 1.2

/** From each page's fragments, in the order that they are drawn. */
export function findBodyStyle(pages: Line[][]): BodyStyle {
  const lines = pages.flat()
  const size = commonest(lines, (line) => line.size, lengthOf) ?? 1
  const steps = lines
    .slice(1)
    .map((line, before) => (line.size === size ? (line.baseline - lines[before].baseline) / size : 0))
    .filter((step) => step > 0.8 && step < 3)
  return {
    size,
    font: commonest(lines, (line) => line.font, lengthOf) ?? '',
    isMonospace: commonest(lines, (line) => line.isMonospace, lengthOf) ?? false,
    leading: commonest(steps, (step) => Math.round(20 * step) / 20) ?? USUAL_LEADING,
  }
}

export function isLarge(line: Line, body: BodyStyle): boolean {
  return line.size > 1.12 * body.size
}

export function isSmall(line: Line, body: BodyStyle): boolean {
  return line.size < 0.87 * body.size
}

/** Whether there is more room between two lines than between those of a paragraph. */
export function areApart(above: Line, below: Line, body: BodyStyle): boolean {
  return (
    below.baseline - above.baseline >
    (body.leading + 0.3) * Math.max(below.size, Math.min(above.size, body.size))
  )
}
