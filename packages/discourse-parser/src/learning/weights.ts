/**
 * A hashed weight table, whose length is a power of two. The weight of a feature for class `c` lies `c` places after
 * the feature's own, so that scoring all classes reads neighbouring memory. Weights are fractions only during
 * training. After it they are small whole numbers, which take half the room in the processor's cache.
 */
export type Weights = Float32Array | Int16Array

/** A linear classifier with named classes. */
export interface Classifier {
  classes: string[]
  weights: Weights
}

export function sumWeights(weights: Weights, hashes: Int32Array, count: number): number {
  const mask = weights.length - 1
  let sum = 0
  for (let index = 0; index < count; index++) sum += weights[hashes[index] & mask]
  return sum
}

/** Fills `scores`, one for each class, from the first `count` of `hashes`. */
export function scoreClasses(
  weights: Weights,
  hashes: Int32Array,
  count: number,
  scores: Float64Array,
): void {
  const mask = weights.length - 1
  const { length } = scores
  // Four classes at a time, so that their sums stay in registers.
  for (let label = 0; label < length; label += 4) {
    let first = 0
    let second = 0
    let third = 0
    let fourth = 0
    for (let index = 0; index < count; index++) {
      const place = (hashes[index] & mask) + label
      first += weights[place & mask]
      second += weights[(place + 1) & mask]
      third += weights[(place + 2) & mask]
      fourth += weights[(place + 3) & mask]
    }
    scores[label] = first
    if (label + 1 < length) scores[label + 1] = second
    if (label + 2 < length) scores[label + 2] = third
    if (label + 3 < length) scores[label + 3] = fourth
  }
}

/** The first of the highest scores among the allowed classes, or -1 if none is allowed. */
export function argmax(scores: ArrayLike<number>, isAllowed?: (label: number) => boolean): number {
  let best = -1
  for (let label = 0; label < scores.length; label++) {
    if ((best < 0 || scores[label] > scores[best]) && (!isAllowed || isAllowed(label))) best = label
  }
  return best
}

/** By length. Allocating one for each word would take longer than filling it. */
const scoreBuffers: Float64Array[] = []

export function classify({ classes, weights }: Classifier, hashes: Int32Array, count: number): string {
  const scores = (scoreBuffers[classes.length] ??= new Float64Array(classes.length))
  scoreClasses(weights, hashes, count, scores)
  return classes[argmax(scores)]
}

/** One byte a weight, on a square-root scale that keeps the many small ones. Only their ratios matter. */
export function quantize(weights: Weights): Int8Array {
  let largest = Number.MIN_VALUE
  for (const weight of weights) largest = Math.max(largest, Math.abs(weight))
  const codes = new Int8Array(weights.length)
  for (let index = 0; index < weights.length; index++) {
    codes[index] = Math.sign(weights[index]) * Math.round(127 * Math.sqrt(Math.abs(weights[index]) / largest))
  }
  return codes
}

export function dequantize(codes: Int8Array): Weights {
  const weights = new Int16Array(codes.length)
  for (let index = 0; index < codes.length; index++) weights[index] = codes[index] * Math.abs(codes[index])
  return weights
}
