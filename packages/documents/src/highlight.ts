import { describe } from '@sumo/internal/checks'
import type { Document, Inline, Range } from '@sumo/text'

/** What {@link highlight} reads of a `Summary`. */
export interface Highlightable extends Pick<Document, 'text' | 'blocks' | 'markup'> {
  units: (Range & { selected: boolean; source?: Range[]; document?: number })[]
}

const holds = (outer: Range, inner: Range): boolean => outer.start <= inner.start && inner.end <= outer.end

/** In order, with those that touch made one. */
function merge(ranges: Range[]): Range[] {
  const merged: Range[] = []
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else merged.push({ start, end })
  }
  return merged
}

/** A unit's ranges, widened to take in each link or emphasis that it holds, and each code span or formula that it touches. */
function widen(ranges: Range[], inlines: Inline[]): Range[] {
  const whole = { start: ranges[0].start, end: ranges[ranges.length - 1].end }
  const taken = inlines.filter((inline) =>
    inline.content ? holds(whole, inline.content) : inline.start < whole.end && whole.start < inline.end,
  )
  return merge([...ranges, ...taken])
}

/** A tag at the very start of a line would hide its `>` or its indent, and one after a backslash would be escaped. */
function trim(source: string, { start, end }: Range): Range {
  const text = source.slice(start, end)
  const opening = text.slice(0, text.length - text.trimStart().length)
  const closing = text.slice(text.trimEnd().length)
  const trimmed = /[\n\r]/.test(closing) ? end - closing.length : end
  const isEscaping = source[trimmed - 1] === '\\' && source[trimmed - 2] !== '\\'
  return {
    start: /[\n\r]/.test(opening) ? start + opening.length : start,
    end: isEscaping ? trimmed - 1 : trimmed,
  }
}

/** For a summary of the source itself, read as plain text, at most with other line ends. */
function ownRanges(source: string, { text, units }: Highlightable): Range[] {
  const placesIn = (written: string): number[] => Array.from(written.matchAll(/\S/g), ({ index }) => index)
  if (source.replace(/\s/g, '') !== text.replace(/\s/g, '')) {
    throw new Error(
      "highlight: the summary's units have no source; summarize what parseDocument gives for this HTML or Markdown",
    )
  }
  const places = placesIn(source)
  const placeOf = new Map(placesIn(text).map((index, count) => [index, places[count]]))
  return units.flatMap(({ start, end, selected }) => {
    const inside = selected
      ? placesIn(text.slice(start, end)).map((index) => placeOf.get(start + index) ?? 0)
      : []
    return inside.length > 0 ? [{ start: inside[0], end: inside[inside.length - 1] + 1 }] : []
  })
}

function sourceRanges(source: string, { units, blocks = [], markup }: Highlightable): Range[] {
  // Bytes are read without their byte order mark, which `readFileSync(path, 'utf8')` keeps.
  const shift = markup && source.startsWith('\ufeff') && source.length === markup.length + 1 ? 1 : 0
  if (markup && source.length !== markup.length + shift) {
    throw new Error(
      `highlight: the source has ${source.length} characters, but the summary was made from one of ${markup.length}`,
    )
  }
  // Markdown shows a tag in a block of code as it stands.
  const code = markup?.format === 'markdown' ? blocks.filter(({ kind }) => kind === 'code') : []
  return units
    .filter((unit) => unit.selected && !code.some((block) => holds(block, unit)))
    .flatMap(({ source: ranges }) => (ranges?.length ? widen(merge(ranges), markup?.inlines ?? []) : []))
    .map(({ start, end }) => ({ start: start + shift, end: end + shift }))
}

/**
 * The same HTML or Markdown, with the summary's selected units in `<mark>`. Nothing else changes, so a sentence that
 * crosses tags gets a mark on each side of them. `source` is what `parseDocument` was given.
 */
export function highlight(source: string, summary: Highlightable): string {
  if (typeof source !== 'string')
    throw new TypeError(`highlight: source must be a string, got ${describe(source)}`)
  if (!Array.isArray(summary?.units))
    throw new TypeError(`highlight: expected a summary, got ${describe(summary)}`)
  if (summary.units.some(({ document }) => document !== undefined))
    throw new TypeError('highlight: this summary is of several documents, and only one source is given')
  const isTraced = summary.markup !== undefined || summary.units.some((unit) => unit.source)
  let marked = ''
  let done = 0
  for (const range of merge(isTraced ? sourceRanges(source, summary) : ownRanges(source, summary))) {
    const { start, end } = trim(source, range)
    if (start >= end) continue
    marked += `${source.slice(done, start)}<mark>${source.slice(start, end)}</mark>`
    done = end
  }
  return marked + source.slice(done)
}
