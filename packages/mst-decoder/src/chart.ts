import { compareSums, ExactSum, ROUNDING } from './exact-sum'

interface Join {
  split: number
  score: ExactSum
}

const rival = new ExactSum()
const leader = new ExactSum()

/** One kind of span in Eisner's algorithm: for each pair of ends, the best score and the split that gave it. */
export class Chart {
  /** Rounded, and `-Infinity` where the span cannot be built. */
  private readonly scores: Float64Array
  private readonly exactScores: (ExactSum | undefined)[]
  private readonly splits: Int32Array

  constructor(private readonly width: number) {
    this.scores = new Float64Array(width * width).fill(-Infinity)
    this.exactScores = new Array(width * width)
    this.splits = new Int32Array(width * width)
  }

  /** A span is held under both orders of its ends, so that a search over either end reads along a row. */
  set(end: number, otherEnd: number, score: ExactSum, split: number): void {
    const rounded = score.value()
    for (const cell of [end * this.width + otherEnd, otherEnd * this.width + end]) {
      // A span that overflows is still possible: NaN sends its comparisons to the exact scores.
      this.scores[cell] = Number.isFinite(rounded) ? rounded : NaN
      this.exactScores[cell] = score
      this.splits[cell] = split
    }
  }

  has(end: number, otherEnd: number): boolean {
    return this.scores[end * this.width + otherEnd] !== -Infinity
  }

  splitOf(end: number, otherEnd: number): number {
    return this.splits[end * this.width + otherEnd]
  }

  /**
   * The best way to join this chart's span (`start`, split) with `right`'s span (split + `gap`, `end`), for
   * splits from `first` to `last`. The lowest split wins a tie. Undefined if none is possible.
   */
  bestJoin(
    right: Chart,
    start: number,
    end: number,
    gap: number,
    first: number,
    last: number,
  ): Join | undefined {
    const leftRow = start * this.width
    const rightRow = end * this.width + gap
    const sumAt = (split: number, sum: ExactSum): ExactSum =>
      sum
        .addSum(this.exactScores[leftRow + split] as ExactSum)
        .addSum(right.exactScores[rightRow + split] as ExactSum)
    let best = -1
    let bestScore = 0
    let bestMagnitude = 0
    for (let split = first; split <= last; split++) {
      const leftScore = this.scores[leftRow + split]
      const rightScore = right.scores[rightRow + split]
      if (leftScore === -Infinity || rightScore === -Infinity) continue
      const score = leftScore + rightScore
      const magnitude = Math.abs(leftScore) + Math.abs(rightScore)
      if (best >= 0) {
        const doubt = ROUNDING * (magnitude + bestMagnitude)
        const isClear = Math.abs(score - bestScore) > doubt || doubt === 0
        const lead = isClear
          ? score - bestScore
          : compareSums(sumAt(split, rival.clear()), sumAt(best, leader.clear()))
        if (lead <= 0) continue
      }
      best = split
      bestScore = score
      bestMagnitude = magnitude
    }
    return best < 0 ? undefined : { split: best, score: sumAt(best, new ExactSum()) }
  }
}
