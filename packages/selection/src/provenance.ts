import { unwrap, type Document, type Origin, type Range } from '@sumo/text'
import type { Provenance } from './types'

/** A line of a summary, after its speaker's name if it has one. */
export function spoken(line: string, speaker: string | undefined): string {
  return speaker && line ? `${speaker}: ${line}` : line
}

/** The source of the part of each origin that lies within `unit`, with neighbours joined. */
function sourceRanges(origins: Origin[], unit: Range): Range[] {
  const ranges: Range[] = []
  for (const { start, end, source } of origins) {
    if (!source) continue
    const range = { ...source }
    if (source.end - source.start === end - start) {
      range.start += Math.max(0, unit.start - start)
      range.end -= Math.max(0, end - unit.end)
    }
    const last = ranges.at(-1)
    if (last && last.start <= range.start && range.start <= last.end) last.end = Math.max(last.end, range.end)
    else ranges.push(range)
  }
  return ranges
}

function fromOrigins(origins: Origin[], unit: Range): Provenance {
  const page = origins.find((origin) => origin.page !== undefined)?.page
  const times = origins.flatMap(({ time }) => time ?? [])
  const source = sourceRanges(origins, unit)
  const cover = (a: Range, b: Range): Range => ({
    start: Math.min(a.start, b.start),
    end: Math.max(a.end, b.end),
  })
  return {
    ...(page !== undefined && { page }),
    ...(times.length > 0 && { time: times.reduce(cover, times[0]) }),
    ...(source.length > 0 && { source }),
  }
}

/** Where each unit came from. The units are in document order. */
export function provenanceOf({ text, blocks = [], origins = [] }: Document, units: Range[]): Provenance[] {
  let nextBlock = 0
  let firstOrigin = 0
  let section: string | undefined
  return units.map((unit) => {
    for (; nextBlock < blocks.length && blocks[nextBlock].start <= unit.start; nextBlock++) {
      const { kind, start, end } = blocks[nextBlock]
      if (kind === 'heading') section = unwrap(text.slice(start, end))
    }
    const block = blocks[nextBlock - 1]
    const speaker = block && unit.start < block.end ? block.speaker : undefined

    while (firstOrigin < origins.length && origins[firstOrigin].end <= unit.start) firstOrigin++
    let lastOrigin = firstOrigin
    while (lastOrigin < origins.length && origins[lastOrigin].start < unit.end) lastOrigin++
    return {
      ...(section && { section }),
      ...(speaker && { speaker }),
      ...(lastOrigin > firstOrigin && fromOrigins(origins.slice(firstOrigin, lastOrigin), unit)),
    }
  })
}
