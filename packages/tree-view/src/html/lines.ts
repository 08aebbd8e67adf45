import { escapeHtml } from '../escape'
import type { Forest } from '../forest'
import type { Line } from '../lines'
import { count } from '../wording'

const MOST_PASSED_OVER = 3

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
