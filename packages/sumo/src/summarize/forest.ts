import { decode } from '@sumo/mst-decoder'
import type { Part, Reading } from './reading'

/** What is decided of a part's members before its best forest is found. */
interface Constraints {
  isRoot(member: number): boolean
  mayBeRoot: boolean
  mayBeHead?(member: number): boolean
  /** Whether a member must hang on the one before. */
  isNeedy?(member: number): boolean
}

/** Each member's head among the members, or -1. */
function decodePart(
  { members, trees }: Part,
  iteration: number,
  { isRoot, mayBeRoot, mayBeHead, isNeedy }: Constraints,
): number[] {
  const size = members.length
  const [arcs, roots] = [trees[iteration].arcs.slice(), trees[iteration].roots.slice()]
  for (let member = 0; member < size; member++) {
    const [top, needy] = [isRoot(member), member > 0 && isNeedy?.(member)]
    if (top || needy || !mayBeRoot) roots[member] = top ? 0 : -Infinity
    for (let head = 0; head < size && (top || needy); head++)
      if (top || head !== member - 1) arcs[head * size + member] = -Infinity
    if (mayBeHead?.(member) === false) arcs.fill(-Infinity, member * size, (member + 1) * size)
  }
  return Array.from(decode({ arcs, roots }).heads)
}

/**
 * A document's best forest at one iteration, as each unit's head. Given `roots`, those units are roots; so is no other, if
 * one part holds the whole document and one of them. Units that were not read keep -1.
 */
export function bestForest(
  { parts, units }: Pick<Reading, 'parts' | 'units'>,
  reading: 'whole' | 'rounds',
  iteration: number,
  { roots, needy }: { roots?: ReadonlySet<number>; needy?: ReadonlySet<number> } = {},
): number[] {
  const heads = units.map(() => -1)
  for (const part of parts) {
    const { members, settles } = part
    const isRoot = (member: number): boolean => !settles[member] || Boolean(roots?.has(members[member]))
    // In rounds, a sentence hangs on one that went further. A window's sentences may hang on its context, but only backwards.
    const isLast = part === parts[parts.length - 1]
    const mustHang =
      reading === 'rounds' ? !isLast || roots !== undefined : parts.length === 1 && roots !== undefined
    const lastSettled = settles.lastIndexOf(true)
    const hasRoot = members.some((_, member) => isRoot(member))
    const likeliest = mustHang && !hasRoot ? part.roots.indexOf(Math.max(...part.roots)) : -1
    const found = decodePart(part, iteration, {
      isRoot: (member) => member === likeliest || isRoot(member),
      mayBeRoot: !mustHang,
      mayBeHead: reading === 'whole' ? (member) => member <= lastSettled : undefined,
      isNeedy: needy && ((member) => needy.has(members[member])),
    })
    found.forEach((head, member) => {
      if (head >= 0) heads[members[member]] = members[head]
    })
  }
  return heads
}

/**
 * Hangs each unit that the model did not read on another: a title on the next sentence, any other heading on the top of what
 * follows it, and the rest on the unit before.
 */
export function attachUnread(
  heads: number[],
  { document: { blocks = [] }, units, sentences }: Reading,
): number[] {
  if (sentences.length === units.length || sentences.length === 0) return heads
  const headings = blocks.filter(({ kind }) => kind === 'heading')
  const sectionOf = new Map(sentences.map(({ unit, section }) => [unit, section]))
  let [next, heading, isAfterHeading] = [0, 0, false]
  return heads.map((head, unit) => {
    const { start } = units[unit]
    while (headings[heading]?.end <= start) heading++
    const [isHeading, followsHeading] = [headings[heading]?.start <= start, isAfterHeading]
    isAfterHeading = isHeading
    if (sentences[next]?.unit === unit) {
      next++
      return head
    }
    const following = sentences.at(next)
    if (!following || (!isHeading && !followsHeading && unit > 0)) return unit - 1
    let top = following.unit
    while (isHeading && following.section > 0 && sectionOf.get(heads[top]) === following.section)
      top = heads[top]
    return top
  })
}
