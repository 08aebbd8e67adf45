import type { Graph } from '../graph'
import { cutIntoLimbs } from './limbs'

// Position 0 is the root and position p is node p − 1. Each table has a cell for every pair of positions.
/** [head][end]: a head and all that hangs from it on one side, as far as `end`. */
const COMPLETE = 0
/** [head][dependent]: an arc, and all that lies under it. */
const ARC = 1
/** [end][head]: a copy of `COMPLETE`, so that both parts of every split are read along a row. */
const BY_END = 2

/** The ways to build a span: cells `left + split` and `right + split`, for each split below `count`. */
export interface Rule {
  left: number
  right: number
  count: number
  /** The arc that the span adds, as its place in the graph's scores; -1 if it adds none. */
  arc: number
}

/** Eisner's (1996) O(n³) algorithm, in exact arithmetic. The lowest of equally good splits wins. */
export class Chart {
  /** The span of the whole tree. */
  readonly top: number
  private readonly width: number
  private readonly area: number
  private readonly digits: Float64Array[]
  private readonly ratios: number[]
  /** For each two limbs, those of every cell side by side. A span that cannot be built begins with `-Infinity`. */
  private readonly pairs: Float64Array[] = []
  private readonly splits: Int16Array

  constructor(private readonly graph: Graph) {
    const width = (this.width = graph.size + 1)
    const area = (this.area = width * width)
    const { digits, ratios } = cutIntoLimbs(graph)
    this.digits = digits
    this.ratios = ratios
    for (let limb = 0; limb < digits.length; limb += 2) this.pairs.push(new Float64Array(2 * 3 * area))
    this.splits = new Int16Array(2 * area)
    this.top = this.cell(COMPLETE, 0, graph.size)
    for (let end = 1; end < width; end++) {
      for (let start = end - 1; start >= 0; start--) {
        const under = this.bestSplit(this.arcRule(start, end))
        this.build(this.cell(ARC, start, end), this.arcRule(start, end), under)
        this.complete(start, end)
        if (start === 0) continue
        this.build(this.cell(ARC, end, start), this.arcRule(end, start), under)
        this.complete(end, start)
      }
    }
  }

  has(cell: number): boolean {
    return this.pairs[0][2 * cell] > -Infinity
  }

  /** The limbs of a span's best score. */
  scoreOf(cell: number): number[] {
    return this.ratios.map((_, limb) => this.pairs[limb >> 1][2 * cell + (limb & 1)])
  }

  /** Above zero if the first limbs are the higher score. Once a lead is rounded, no lower limb can undo it. */
  compare(first: number[], second: number[]): number {
    return this.ratios.reduce((lead, ratio, limb) => lead * ratio + (first[limb] - second[limb]), 0)
  }

  /** The one number by which a span goes, whichever table it was read from. */
  spanOf(cell: number): number {
    if (cell < BY_END * this.area) return cell
    return this.cell(COMPLETE, cell % this.width, Math.floor((cell % this.area) / this.width))
  }

  /** Undefined for a span of one position. */
  ruleOf(span: number): Rule | undefined {
    const head = Math.floor((span % this.area) / this.width)
    const end = span % this.width
    if (head === end) return undefined
    return span < this.area ? this.completeRule(head, end) : this.arcRule(head, end)
  }

  /** A limb of an arc's score, or 0 for arc -1. */
  digitOf(arc: number, limb: number): number {
    return arc < 0 ? 0 : this.digits[limb][arc]
  }

  splitOf(span: number): number {
    return this.splits[span]
  }

  private cell(table: number, row: number, column: number): number {
    return table * this.area + row * this.width + column
  }

  private arcRule(head: number, dependent: number): Rule {
    const start = Math.min(head, dependent)
    const end = Math.max(head, dependent)
    return {
      left: this.cell(COMPLETE, start, start),
      right: this.cell(COMPLETE, end, start + 1),
      // A single root is the first child of position 0, so no other child lies under its arc.
      count: start === 0 && this.graph.singleRoot ? 1 : end - start,
      arc: head * this.graph.size + dependent - 1,
    }
  }

  private completeRule(head: number, end: number): Rule {
    const first = head < end ? head + 1 : end
    const count = Math.abs(end - head)
    return { left: this.cell(ARC, head, first), right: this.cell(BY_END, end, first), count, arc: -1 }
  }

  private complete(head: number, end: number): void {
    const rule = this.completeRule(head, end)
    const span = this.cell(COMPLETE, head, end)
    const copy = this.cell(BY_END, end, head)
    this.build(span, rule, this.bestSplit(rule))
    for (const pair of this.pairs) {
      pair[2 * copy] = pair[2 * span]
      pair[2 * copy + 1] = pair[2 * span + 1]
    }
  }

  private build(span: number, { left, right, arc }: Rule, split: number): void {
    this.splits[span] = split
    for (let limb = 0; limb < this.digits.length; limb++) {
      const pair = this.pairs[limb >> 1]
      const lane = limb & 1
      const parts = pair[2 * (left + split) + lane] + pair[2 * (right + split) + lane]
      pair[2 * span + lane] = parts + this.digitOf(arc, limb)
    }
  }

  private bestSplit({ left, right, count }: Rule): number {
    const [pair] = this.pairs
    const ratio = this.ratios[1]
    // Each arc's lower limbs come to less than a unit of the second.
    const doubt = this.pairs.length > 1 ? 2 * this.width : 0
    const across = 2 * (right - left)
    let best = 2 * left
    let bestHigh = pair[best] + pair[best + across]
    let bestLow = pair[best + 1] + pair[best + across + 1]
    for (let at = best + 2, end = 2 * (left + count); at < end; at += 2) {
      const high = pair[at] + pair[at + across]
      const low = pair[at + 1] + pair[at + across + 1]
      const lead = (high - bestHigh) * ratio + (low - bestLow)
      if (!(lead > -doubt) || (lead < doubt && this.refine(lead, at, best, across) <= 0)) continue
      best = at
      bestHigh = high
      bestLow = low
    }
    return best / 2 - left
  }

  /** Carries a close lead of one split over another through the lower limbs. */
  private refine(lead: number, at: number, other: number, across: number): number {
    for (let limb = 2; limb < this.ratios.length && Math.abs(lead) < 2 * this.width; limb++) {
      const pair = this.pairs[limb >> 1]
      const first = at + (limb & 1)
      const second = other + (limb & 1)
      lead =
        lead * this.ratios[limb] +
        (pair[first] + pair[first + across] - (pair[second] + pair[second + across]))
    }
    return lead
  }
}
