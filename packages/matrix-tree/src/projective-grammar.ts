import type { Random } from '@sumo/internal/random'
import { accumulate, draw } from './draw'

// The charts of Eisner (1996). Position 0 is the root and position p is node p − 1; a rightward span has its head at
// its left end. The first five are in the order in which each width fills them.
const UNDER_ARC = 0
const RIGHT_ARC = 1
const LEFT_ARC = 2
const RIGHT_COMPLETE = 3
const LEFT_COMPLETE = 4
const RIGHT_WEIGHT = 5
const LEFT_WEIGHT = 6
const JOINS_PER_WIDTH = 5
const CHART_COUNT = 7

/**
 * One row of a chart as sums of products. For each span s below `spans`,
 * cell (target + s) = Σ over t below `terms` of cell (left + s + t·stride) · cell (right + s − t·(stride − 1)).
 */
export interface Join {
  target: number
  left: number
  right: number
  terms: number
  spans: number
}

/** The share of cell `total` that is the product of two others, or 0 if either is zero. */
export type Share = (left: number, right: number, total: number) => number

/**
 * Eisner's recurrences over numbered cells, for any arithmetic to run. A chart has a row for each width and a column
 * for each start. Every projective tree has exactly one derivation.
 */
export class Grammar {
  /** Cells to a row: one to spare, and odd so that a column does not crowd one cache set. */
  readonly stride: number
  readonly cellCount: number
  /** Each needs only those before it. */
  readonly joins: Join[] = []
  /** The cells that hold 1: the complete spans of one position. */
  readonly units: number[] = []
  /** The cell that holds the total of all trees. */
  readonly total: number
  /** For each arc of a `Graph`'s table, the cell of its weight. The diagonal's are never read. */
  readonly weights: Int32Array

  constructor(
    readonly size: number,
    readonly singleRoot: boolean,
  ) {
    const stride = (this.stride = (size + 2) | 1)
    const cell = (chart: number, width: number, start = 0): number =>
      (chart * (size + 1) + width) * stride + start
    this.cellCount = cell(CHART_COUNT, 0)
    this.total = cell(RIGHT_COMPLETE, size)
    for (let position = 0; position <= size; position++) {
      this.units.push(cell(RIGHT_COMPLETE, 0, position), cell(LEFT_COMPLETE, 0, position))
    }
    this.weights = new Int32Array((size + 1) * size)
    for (let head = 0, arc = 0; head <= size; head++) {
      const from = head < size ? head + 1 : 0
      for (let to = 1; to <= size; to++) {
        this.weights[arc++] =
          from < to ? cell(RIGHT_WEIGHT, to - from, from) : cell(LEFT_WEIGHT, from - to, to)
      }
    }
    for (let width = 1; width <= size; width++) {
      const join = (chart: number, left: number, right: number, terms: number, first = 0): void => {
        const spans = size + 1 - width - first
        this.joins.push({
          target: cell(chart, width, first),
          left: left + first,
          right: right + first,
          terms,
          spans,
        })
      }
      // A single root's span is complete only once it covers every node, so it never takes a second child.
      const firstComplete = singleRoot && width < size ? 1 : 0
      join(UNDER_ARC, cell(RIGHT_COMPLETE, 0), cell(LEFT_COMPLETE, width - 1, 1), width)
      join(RIGHT_ARC, cell(UNDER_ARC, width), cell(RIGHT_WEIGHT, width), 1)
      join(LEFT_ARC, cell(UNDER_ARC, width), cell(LEFT_WEIGHT, width), 1)
      join(RIGHT_COMPLETE, cell(RIGHT_ARC, 1), cell(RIGHT_COMPLETE, width - 1, 1), width, firstComplete)
      join(LEFT_COMPLETE, cell(LEFT_COMPLETE, 0), cell(LEFT_ARC, width), width)
    }
  }

  /** The values in the weights' cells, as a table of arcs, and none above `most`. */
  readArcs(cells: Float64Array, most = Infinity): Float64Array {
    const { weights } = this
    const table = new Float64Array(weights.length)
    for (let arc = 0; arc < table.length; arc++) table[arc] = Math.min(most, cells[weights[arc]])
    return table
  }

  /** Visits every product, with the parts before the whole or, `downwards`, after it. */
  forEachTerm(visit: (left: number, right: number, total: number) => void, downwards = false): void {
    const { stride, joins } = this
    for (const { target, left, right, terms, spans } of downwards ? [...joins].reverse() : joins) {
      for (let term = 0; term < terms; term++) {
        const first = left + term * stride
        const second = right - term * (stride - 1)
        for (let span = 0; span < spans; span++) visit(first + span, second + span, target + span)
      }
    }
  }

  /** Draws a derivation from the top down, each split by its share. Head n is the root. */
  sample(share: Share, random: Random): Int32Array {
    const { size, stride } = this
    const heads = new Int32Array(size)
    const pending = [this.total]
    for (const cell of pending) {
      const start = cell % stride
      const width = Math.floor(cell / stride) % (size + 1)
      const chart = Math.floor(cell / stride / (size + 1))
      if (chart === RIGHT_WEIGHT) heads[start + width - 1] = start === 0 ? size : start - 1
      if (chart === LEFT_WEIGHT) heads[start - 1] = start + width - 1
      if (width === 0 || chart >= JOINS_PER_WIDTH) continue
      const { target, left, right, terms } = this.joins[(width - 1) * JOINS_PER_WIDTH + chart]
      const partsOf = (term: number): [number, number] => [
        left + cell - target + term * stride,
        right + cell - target - term * (stride - 1),
      ]
      const totals = accumulate(terms, (term) => share(...partsOf(term), cell))
      pending.push(...partsOf(draw(totals, random)))
    }
    return heads
  }
}

let kept: Grammar | undefined

export function grammarFor({ size, singleRoot }: Pick<Grammar, 'size' | 'singleRoot'>): Grammar {
  if (kept?.size !== size || kept.singleRoot !== singleRoot) kept = new Grammar(size, singleRoot)
  return kept
}
