import { decode } from '@sumo/mst-decoder'
import type { Document, Span } from '@sumo/text'
import type { Part } from './rounds'

/**
 * The best forest at one iteration; given `roots`, the best whose roots are exactly those units. In a long document
 * a sentence finds its head within the last part that judged it. Units that no part read keep -1.
 */
export function bestForest(parts: Part[], count: number, iteration: number, roots?: number[]): number[] {
  const heads = new Array<number>(count).fill(-1)
  const fixed = new Set(roots)
  for (const part of parts) {
    const { members, settles } = part
    const size = members.length
    const isFinal = part === parts[parts.length - 1]
    let scores = part.trees[iteration]
    const tops = members.map((unit, member) => !settles[member] || fixed.has(unit))
    const stray = isFinal && roots !== undefined && !tops.includes(true)
    // No selected sentence reached the last round, so that round's best hangs on one from an earlier round.
    if (stray) tops[part.roots.indexOf(Math.max(...part.roots))] = true
    if (roots !== undefined || !isFinal) {
      scores = { arcs: scores.arcs.slice(), roots: Float32Array.from(tops, (top) => (top ? 0 : -Infinity)) }
      for (let member = 0; member < size; member++) {
        if (tops[member])
          for (let head = 0; head < size; head++) scores.arcs[head * size + member] = -Infinity
      }
    }
    decode(scores).heads.forEach((head, member) => {
      if (head >= 0) heads[members[member]] = members[head]
      else if (stray) heads[members[member]] = roots[0]
    })
  }
  return heads
}

/** Hangs each unit that the model did not read on one that it did: a heading on the next, the rest on the one before. */
export function attachUnread(
  heads: number[],
  { blocks = [] }: Document,
  units: Span[],
  read: number[],
): number[] {
  if (read.length === units.length || read.length === 0) return heads
  const headings = blocks.filter(({ kind }) => kind === 'heading')
  let [next, heading] = [0, 0]
  return heads.map((head, unit) => {
    if (read[next] === unit) {
      next++
      return head
    }
    const { start } = units[unit]
    while (headings[heading]?.end <= start) heading++
    const opensSection = headings[heading]?.start <= start
    return opensSection ? (read[next] ?? read[next - 1]) : (read[next - 1] ?? read[next])
  })
}
