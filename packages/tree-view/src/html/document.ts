import type { Summary, Unit } from '@sumo/selection'
import { inferBlocks, isProse, sentencesOf, unwrap, type Block } from '@sumo/text'
import { escapeHtml } from '../escape'
import { documentName, pageOrTime } from '../place'

const TAGS = new Map([
  ['heading', 'h3'],
  ['code', 'pre'],
  ['table', 'pre'],
  ['quote', 'blockquote'],
])
const STYLED_KINDS = new Set(['caption', 'byline', 'list-item'])
const SHADES = 5
/** Within a long turn, every so many units show their time. */
const TIME_EVERY = 8

/** Blocks that cover all of the text that says anything, each with the list marker before it. */
function regionsOf({ text, blocks, units }: Summary): (Block & { marker?: string })[] {
  const layout = blocks ?? inferBlocks(text)
  const starts = [...units, ...sentencesOf({ text, blocks: layout })]
    .map(({ start }) => start)
    .sort((a, b) => a - b)
  const regions: (Block & { marker?: string })[] = []
  let done = 0
  let next = 0
  const addGap = (end: number): string => {
    while (starts[next] < done) next++
    const content = starts[next] < end
    if (content) regions.push({ kind: 'paragraph', start: done, end })
    return content ? '' : text.slice(done, end)
  }
  for (const block of layout) {
    const marker = /\(?(?:\d+|[a-z])[.)]$/.exec(addGap(block.start).trimEnd().slice(-6))?.[0]
    regions.push({ ...block, marker })
    done = block.end
  }
  addGap(text.length + 1)
  return regions
}

/** Each unit's score on a scale from 0 to 1. */
export function scaleScores(units: Unit[]): number[] {
  const finite = units.map(({ score }) => score).filter(Number.isFinite)
  const lowest = finite.reduce((a, b) => Math.min(a, b), Infinity)
  const range = finite.reduce((a, b) => Math.max(a, b), -Infinity) - lowest
  return units.map(({ score }) => (range > 0 && score > lowest ? Math.min(1, (score - lowest) / range) : 0))
}

export function shadeOf(scaled: number): number {
  return Math.min(SHADES, Math.round(SHADES * scaled ** 0.8))
}

/** For each unit, whether it lies in a block that is not prose, such as a heading. */
export function asidesOf({ text, blocks = inferBlocks(text), units }: Summary): boolean[] {
  let next = 0
  return units.map(({ start }) => {
    while (next < blocks.length && blocks[next].end <= start) next++
    return blocks[next]?.start <= start && !isProse(blocks[next].kind)
  })
}

/** Each unit's class in the document. */
export function looksOf(summary: Summary, scaled: number[]): string[] {
  return asidesOf(summary).map((isAside, unit) =>
    summary.units[unit].selected ? 'selected' : isAside ? 'aside' : `shade-${shadeOf(scaled[unit])}`,
  )
}

/** The document in its own layout, with its speakers, pages and times, each unit numbered and shaded by its score. */
export function renderDocument(summary: Summary, scaled: number[], names?: string[]): string {
  const looks = looksOf(summary, scaled)
  const { text, units } = summary
  const parts: string[] = []
  let done = 0
  let next = 0
  for (const { kind, start, end, marker, speaker } of regionsOf(summary)) {
    const tag = TAGS.get(kind) ?? 'p'
    let html = speaker ? `<b class="speaker">${escapeHtml(speaker)}:</b> ` : ''
    const first = next
    done = Math.max(done, start)
    // A unit that runs past the end of its block stays whole, in that block.
    for (; next < units.length && units[next].start < end; next++) {
      const unit = units[next]
      const words = text.slice(unit.start, unit.end)
      const previous = units.at(next > 0 ? next - 1 : units.length)
      const isNewDocument = unit.document !== previous?.document
      if (isNewDocument && unit.document !== undefined)
        parts.push(`<h3 class="file" dir="auto">${escapeHtml(documentName(unit.document, names))}</h3>`)
      html += escapeHtml(text.slice(done, unit.start))
      const isMarked = unit.time
        ? next === first || next % TIME_EVERY === 0
        : isNewDocument || unit.page !== previous?.page
      if (isMarked && pageOrTime(unit)) html += `<span class="mark">${pageOrTime(unit)}</span>`
      html += `<span class="unit ${looks[next]}" data-unit="${next}" data-number="${next + 1}">`
      html += `${escapeHtml(tag === 'pre' ? words : unwrap(words))}</span>`
      done = unit.end
    }
    html += escapeHtml(text.slice(done, end))
    done = Math.max(done, end)
    if (html.trim() === '') continue
    const look = STYLED_KINDS.has(kind) ? ` class="${kind}"` : ''
    const bullet = kind === 'list-item' ? ` data-marker="${marker ?? '•'}"` : ''
    parts.push(`<${tag} dir="${kind === 'code' ? 'ltr' : 'auto'}"${look}${bullet}>${html}</${tag}>`)
  }
  return parts.join('\n')
}
