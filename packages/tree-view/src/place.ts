import type { Summary, Unit } from '@sumo/selection'
import { unwrap } from '@sumo/text'

const LONGEST_SECTION = 60

/** A time in a recording, as players show it: 1:05, or 1:01:05. */
function formatClock(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor)
  const pad = (part: number): string => String(part).padStart(2, '0')
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(rest)}`
}

/** The shortest way to find a unit in its document: its page or its time. */
export function pageOrTime({ page, time }: Unit): string | undefined {
  return time ? formatClock(time.start) : page === undefined ? undefined : `p. ${page}`
}

export function documentName(index: number, names?: string[]): string {
  return names?.[index] ?? `Document ${index + 1}`
}

/** The stretch of the HTML or Markdown that holds a unit. */
export function sourceRange({ source }: Unit): string | undefined {
  return source?.length ? `source ${source[0].start}–${source[source.length - 1].end}` : undefined
}

/** Gives a function that says where a unit of the summary came from: its document, page or time, and section. */
export function placesIn({ units }: Summary, names?: string[]): (unit: Unit) => string[] {
  // A document's only heading is its title, which places nothing.
  const sections = new Map<Unit['document'], Set<string>>()
  for (const { document, section } of units)
    if (section) sections.set(document, (sections.get(document) ?? new Set<string>()).add(section))
  return (unit) => {
    const section = [...(sections.get(unit.document)?.size === 1 ? '' : (unit.section ?? ''))]
    return [
      unit.document === undefined ? undefined : unwrap(documentName(unit.document, names)),
      pageOrTime(unit),
      section.length > LONGEST_SECTION
        ? `${section.slice(0, LONGEST_SECTION - 1).join('')}…`
        : section.join(''),
    ].filter((part): part is string => Boolean(part))
  }
}
