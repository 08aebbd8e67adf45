import { FRACTION_BITS } from '../fixed-point'
import type { Graph } from '../graph'
import { STEP, type Cells } from './cells'

const stepsOf = (score: number): number => Math.round(score / STEP)
const larger = (left: bigint, right: bigint): bigint => (left > right ? left : right)

/** Whole steps taken off each dependent's scores, and off a single root's, so that the best of each is near 0. */
export class Scaling {
  private readonly bestArcs: number[]
  private readonly shifts: bigint[]
  private readonly rootShift: bigint
  /** How many steps, at most, a tree can lie below the shifts. */
  readonly depth: bigint

  constructor(
    private readonly graph: Graph,
    private readonly places?: Int32Array,
  ) {
    const { size, scores, singleRoot } = graph
    const best = new Array<number>(size).fill(-Infinity)
    let widest = 0
    scores.forEach((score, cell) => {
      if (score > -Infinity) widest = Math.max(widest, Math.abs(score))
      if (cell < size * size) best[cell % size] = Math.max(best[cell % size], score)
    })
    const exactSteps = (score: number): bigint[] => (score > -Infinity ? [BigInt(stepsOf(score))] : [])
    const arcs = best.map(exactSteps)
    const roots = Array.from(scores.subarray(size * size), exactSteps)
    const leads = roots.flatMap((root, node) => root.flatMap((steps) => arcs[node].map((arc) => steps - arc)))
    this.rootShift = singleRoot && leads.length > 0 ? leads.reduce(larger) : 0n
    this.bestArcs = best.map(stepsOf)
    this.shifts = roots.map((root, node) =>
      [...arcs[node], ...root.map((steps) => steps - this.rootShift)].reduce(larger),
    )
    this.depth = BigInt(size + 8) * (4n * BigInt(stepsOf(widest)) + 4n)
  }

  /**
   * Writes the shifted weights into their `places` or the first cells, none more than `floor` steps down. For a single root
   * every root pays a penalty that no second root can afford. Returns the shifts' total, in fixed point.
   */
  load(cells: Cells, floor: bigint): bigint {
    const { size, scores, multiplicity, singleRoot } = this.graph
    const penalty = singleRoot && size > 0 ? 2n * floor : 0n
    const lowest = -Number(floor)
    const fitsFloat = lowest > Number.MIN_SAFE_INTEGER
    this.shifts.forEach((shift, node) => {
      const best = this.bestArcs[node]
      const gap = best > -Infinity ? Number(BigInt(best) - shift) : 0
      for (let head = 0; head <= size; head++) {
        const cell = head * size + node
        if (scores[cell] === -Infinity) continue
        const steps = stepsOf(scores[cell])
        const mantissa = Math.exp(scores[cell] - STEP * steps) * (multiplicity?.[cell] ?? 1)
        const place = this.places?.[cell] ?? cell
        if (head === size)
          cells.set(place, mantissa, larger(BigInt(steps) - shift - this.rootShift, -floor) - penalty)
        else
          cells.set(place, mantissa, fitsFloat ? Math.max(steps - best + gap, lowest) : BigInt(steps) - shift)
      }
    })
    return stepsToFixed(penalty) + this.total()
  }

  /** The sum of the shifts, in fixed point. */
  total(): bigint {
    return stepsToFixed(this.shifts.reduce((sum, shift) => sum + shift, this.rootShift))
  }
}

export function stepsToFixed(steps: bigint): bigint {
  return (steps * BigInt(STEP)) << FRACTION_BITS
}
