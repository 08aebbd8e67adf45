import type { Forest } from './forest'

/** Where the nodes of a forest are drawn, in pixels. */
export interface Layout {
  x: number[]
  y: number[]
  width: number
  height: number
  /** The SVG path from each node to its head; empty for a root. */
  edges: string[]
}

/** A subtree's leftmost and rightmost column at each level, deepest first, less `offset`. */
interface Outline {
  left: number[]
  right: number[]
  offset: number
}

export const NODE_RADIUS = 13
/** Trees go side by side up to this width, and then on to a new row. */
const ROW_WIDTH = 560
const PLAIN = { column: 33, level: 54, label: 0 }
const DEEP = { column: 33, level: 40, label: 0 }
const DEEP_FROM = 7
const LABELLED = { column: 64, level: 78, label: 22 }

/** Puts `next` as close to the right of `joined` as it fits. Reusing the deeper outline keeps the total linear. */
function join(joined: Outline, next: Outline): { outline: Outline; shift: number } {
  const levels = Math.min(joined.left.length, next.left.length)
  const at = (outline: Outline, side: 'left' | 'right', level: number): number =>
    outline[side][outline[side].length - level] + outline.offset
  let shift = 0
  for (let level = 1; level <= levels; level++) {
    shift = Math.max(shift, at(joined, 'right', level) - at(next, 'left', level) + 1)
  }
  next.offset += shift
  const [outline, other, side] =
    joined.left.length >= next.left.length
      ? [joined, next, 'right' as const]
      : [next, joined, 'left' as const]
  for (let level = 1; level <= levels; level++) {
    outline[side][outline[side].length - level] = at(other, side, level) - outline.offset
  }
  return { outline, shift }
}

/** Each node's column from its head's (Reingold and Tilford's tidy trees), and each root's outline. */
function placeUnderHeads({ order, children }: Forest): { columns: number[]; outlines: Outline[] } {
  const columns = children.map(() => 0)
  const outlines = children.map((): Outline => ({ left: [], right: [], offset: 0 }))
  for (const unit of [...order].reverse()) {
    let outline = outlines[children[unit][0] ?? unit]
    let span = 0
    for (const child of children[unit].slice(1)) {
      ;({ outline, shift: span } = join(outline, outlines[child]))
      columns[child] = span
    }
    for (const child of children[unit]) columns[child] -= span / 2
    outline.offset -= span / 2
    outline.left.push(-outline.offset)
    outline.right.push(-outline.offset)
    outlines[unit] = outline
  }
  return { columns, outlines }
}

/** Lays out the trees whose roots are `drawn`, roots on top. `labelled` leaves room for a relation over each node. */
export function layOut(forest: Forest, drawn: boolean[], labelled: boolean): Layout {
  const { heads, order, roots, depths } = forest
  const { column, level, label } = labelled ? LABELLED : depths.includes(DEEP_FROM) ? DEEP : PLAIN
  const { columns, outlines } = placeUnderHeads(forest)
  const x = heads.map(() => 0)
  const y = heads.map(() => 0)
  const margin = NODE_RADIUS + 7

  const rows: { roots: number[]; width: number }[] = []
  let top = margin
  let bottom = margin
  for (const root of roots.filter((unit) => drawn[unit])) {
    const { left, right, offset } = outlines[root]
    const least = left.reduce((a, b) => Math.min(a, b))
    const width = (right.reduce((a, b) => Math.max(a, b)) - least + 1.3) * column
    let row = rows.at(-1)
    if (!row || row.width + width > ROW_WIDTH) {
      if (row) top = bottom + level
      rows.push((row = { roots: [], width: 0 }))
    }
    x[root] = row.width + (0.65 - least - offset) * column
    y[root] = top
    bottom = Math.max(bottom, top + (left.length - 1) * level)
    row.roots.push(root)
    row.width += width
  }
  const width = Math.ceil(rows.reduce((widest, row) => Math.max(widest, row.width), 0))
  for (const row of rows)
    for (const root of row.roots) x[root] = Math.round(x[root] + (width - row.width) / 2)

  const edges = heads.map(() => '')
  for (const unit of order) {
    const head = heads[unit]
    if (head < 0) continue
    x[unit] = Math.round(10 * (x[head] + columns[unit] * column)) / 10
    y[unit] = y[head] + level
    const from = y[head] + NODE_RADIUS
    const to = y[unit] - NODE_RADIUS - label
    const middle = (from + to) / 2
    edges[unit] = `M${x[head]} ${from}C${x[head]} ${middle} ${x[unit]} ${middle} ${x[unit]} ${to}`
  }
  return { x, y, width, height: bottom + margin, edges }
}

/** A drawing shrinks to fit its panel, but only so far; then the panel scrolls. */
export function sizeStyle({ width }: Layout, labelled: boolean): string {
  return `max-width:${Math.round(1.15 * width)}px;min-width:${Math.round((labelled ? 0.9 : 0.72) * width)}px`
}
