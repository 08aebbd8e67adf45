import type { Forest } from '../forest'
import type { ViewData } from '../view-data'
import { count } from '../wording'
import { create } from './dom'

const MOST_LISTED = 100

/** Says, for the chosen units, how they scored, where they came from, why they are in or out, what they depend on and what they cover. */
export function describe(
  chosen: number[],
  covered: number[],
  { heads }: Forest,
  { noun, scores, relations, places, reasons, needs }: ViewData,
  spans: HTMLElement[],
  scoreKey: string,
): HTMLElement[] {
  const row = (unit: number): HTMLElement => {
    const badge = create('span', spans[unit].matches('.selected') ? 'badge' : 'badge plain', String(unit + 1))
    const button = create('button', 'row', badge, create('span', 'words', spans[unit].textContent ?? ''))
    button.dir = 'auto'
    button.dataset.unit = String(unit)
    return button
  }
  const label = (text: string): HTMLElement => create('p', 'label', text)
  const top = chosen.find((unit) => !chosen.includes(heads[unit])) ?? chosen[0]
  const rank = 1 + scores.filter((score) => Number(score) > Number(scores[top])).length
  const name = `${noun[0].toUpperCase()}${noun.slice(1)}${chosen.length > 1 ? 's' : ''} ${chosen.map((unit) => unit + 1).join(', ')}`
  const facts = chosen.length > 1 ? '' : ` · score ${scores[top]} · rank ${rank} of ${scores.length}`
  const close = create('button', 'close', '×')
  close.ariaLabel = 'Close'

  const parts = [create('p', 'facts', create('span', '', create('strong', '', name), facts), close)]
  parts[0].title = scoreKey
  const [place, reason] = [places, reasons].map(({ texts, indices }) => texts[indices[top]])
  if (place) parts.push(create('p', 'origin', place))
  if (!spans[top].matches('.selected')) {
    parts.push(
      create(
        'p',
        'reason',
        create('strong', '', 'Left out. '),
        reason || 'Its score is too low for a summary of this length.',
      ),
      row(top),
    )
  } else {
    const needing = Object.keys(needs)
      .map(Number)
      .filter((unit) => needs[unit] === top && spans[unit].matches('.selected'))
    if (needing.length > 0) parts.push(label('Needed to understand'), ...needing.map(row))
  }
  if (top in needs) parts.push(label('To be understood, it needs'), row(needs[top]))
  if (heads[top] >= 0)
    parts.push(label(relations?.[top] ? `Depends on (${relations[top]})` : 'Depends on'), row(heads[top]))
  if (covered.length > 0)
    parts.push(label(`Covers ${count(covered.length, noun)}`), ...covered.slice(0, MOST_LISTED).map(row))
  if (covered.length > MOST_LISTED)
    parts.push(label(`and ${count(covered.length - MOST_LISTED, 'other')}, marked in the document`))
  return parts
}
