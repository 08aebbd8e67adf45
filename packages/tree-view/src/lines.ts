import type { Summary } from '@sumo/selection'

/** A line of the summary, and the units that it is made of. */
export interface Line {
  text: string
  units: number[]
}

function countLetters(text: string): number {
  return text.replace(/-[LR]RB-|[^\p{L}\p{N}]/gu, '').length
}

/** The summary's lines, each with its units. Joining clauses changes only punctuation, so their letters add up. */
export function linesOf({ summary, units }: Summary): Line[] {
  const texts = summary.split('\n').filter((line) => line.trim() !== '')
  const selected = units.flatMap((unit, index) => (unit.selected ? [index] : []))
  if (texts.length === selected.length) return texts.map((text, line) => ({ text, units: [selected[line]] }))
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
