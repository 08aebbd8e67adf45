import { dequantize, quantize, type Weights } from '../learning/weights'

/** Averaged one-best MIRA (Crammer et al. 2006; McDonald et al. 2005) on a hashed table. */
export class Mira {
  readonly weights: Float32Array
  /** The sum of every change times the step it came at, from which the average follows (Daumé 2006). */
  private readonly weightedChanges: Float64Array
  /** The gold structure's features minus the predicted one's. */
  private readonly difference: Float32Array
  private readonly touched: number[] = []
  private steps = 0

  /** `largestStep` is the passive-aggressive bound C. */
  constructor(
    bits: number,
    private readonly largestStep = Infinity,
  ) {
    this.weights = new Float32Array(2 ** bits)
    this.weightedChanges = new Float64Array(2 ** bits)
    this.difference = new Float32Array(2 ** bits)
  }

  /** Counts features, for the class `offset`, towards the gold structure (`sign` 1) or the predicted one (-1). */
  count(hashes: Int32Array, offset: number, sign: number): void {
    const { difference, touched } = this
    const mask = difference.length - 1
    for (let position = 0; position < hashes.length; position++) {
      const index = ((hashes[position] & mask) + offset) & mask
      if (difference[index] === 0) touched.push(index)
      difference[index] += sign
    }
  }

  /** Equation 1: the least change after which the gold structure outscores the predicted one by `loss`. */
  update(loss: number): void {
    const { weights, difference, touched } = this
    this.steps++
    if (touched.length === 0) return
    const amounts = new Float32Array(touched.length)
    let margin = 0
    let squaredNorm = 0
    for (let position = 0; position < touched.length; position++) {
      // An index may be listed twice; clearing it here counts it once.
      amounts[position] = difference[touched[position]]
      difference[touched[position]] = 0
      margin += weights[touched[position]] * amounts[position]
      squaredNorm += amounts[position] ** 2
    }
    if (squaredNorm > 0 && margin < loss) {
      const step = Math.min(this.largestStep, (loss - margin) / squaredNorm)
      for (let position = 0; position < touched.length; position++) {
        weights[touched[position]] += step * amounts[position]
        this.weightedChanges[touched[position]] += this.steps * step * amounts[position]
      }
    }
    touched.length = 0
  }

  /** The average of the weights over all steps, rounded as it will be saved. */
  average(): Weights {
    return dequantize(
      quantize(this.weights.map((weight, index) => weight - this.weightedChanges[index] / (this.steps + 1))),
    )
  }
}
