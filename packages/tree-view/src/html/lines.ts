import type { Summary } from '@sumo/selection'
import { escapeHtml } from '../escape'
import type { Forest } from '../forest'
import { count } from '../wording'

/** A line of the summary, and the units that it is made of. */
export interface Line {
  text: string
  units: number[]
}

const MOST_PASSED_OVER = 3

function countLetters(text: string): number {
  return text.replace(/-[LR]RB-|[^\p{L}\p{N}]/gu, '').length
}

/** The summary's lines, each with its units. Joining clauses changes only punctuation, so their letters add up. */
export function linesOf({ summary, units }: Summary): Line[] {
  const texts = summary.split('\n').filter(Boolean)
  const selected = units.flatMap((unit, index) => (unit.selected ? [index] : []))
  let next = 0
  return texts.map((text, line) => {
    const first = next
    const last = selected.length - (texts.length - 1 - line)
    let letters = countLetters(text) - countLetters(units[selected[first]]?.speaker ?? '')
    while (next < last && (next === first || letters > 0))
      letters -= countLetters(units[selected[next++]].text)
    return { text, units: selected.slice(first, next) }
  })
}

export function renderLine(
  { text, units }: Line,
  { heads, covered }: Forest,
  noun: string,
  place: string[],
): string {
  const own = new Set(units)
  const below = units.reduce((sum, unit) => sum + (own.has(heads[unit]) ? -1 : covered[unit]), 0)
  const first = (units[0] ?? 0) + 1
  const notes =
    (place.length > 0 ? `<span class="place">${escapeHtml(place.join(' · '))}</span> ` : '') +
    (below > 0 ? `<span class="covers" dir="ltr">covers ${count(below, noun)}</span>` : '')
  // A pointer cannot select the text of a real button.
  return (
    `<li><div role="button" tabindex="0" class="line" dir="auto" aria-pressed="false" data-units="${units.join(' ')}">` +
    `<span class="badge" aria-hidden="true">${first}${units.length > 1 ? '+' : ''}</span>` +
    `<span><span class="words">${escapeHtml(text)}</span><span class="notes"> ${notes}</span></span></div></li>`
  )
}

/** The best of the units that were left out in spite of their scores, each a way to its reason. */
export function renderPassedOver(passedOver: number[], noun: string): string {
  if (passedOver.length === 0) return ''
  const buttons = passedOver
    .slice(0, MOST_PASSED_OVER)
    .map(
      (unit) =>
        `<button type="button" class="badge plain" data-unit="${unit}" aria-label="Why ${noun} ${unit + 1} was left out">${unit + 1}</button>`,
    )
  const rest = passedOver.length - buttons.length
  return `<p class="note passed-over">Scored higher, but left out. See why: ${buttons.join('')}${rest > 0 ? ` and ${count(rest, 'other')}` : ''}</p>`
}
