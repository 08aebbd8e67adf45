import { createRandom, type Random } from '@sumo/internal/random'

/** Seeded uniform numbers in [0, 1) with 53 random bits, so that rare choices keep their probability. */
export function createFineRandom(seed: number): Random {
  const random = createRandom(seed)
  return () => (Math.floor(random() * 2 ** 21) + random()) / 2 ** 21
}

/** The running totals of `count` weights. */
export function accumulate(count: number, weight: (index: number) => number): Float64Array {
  const totals = new Float64Array(count)
  for (let index = 0, sum = 0; index < count; index++) totals[index] = sum += weight(index)
  return totals
}

/** Draws an index with a chance in proportion to its weight, from the weights' running totals. */
export function draw(totals: Float64Array, random: Random): number {
  let low = 0
  let high = totals.length - 1
  const target = (1 - random()) * totals[high]
  while (low < high) {
    const middle = (low + high) >> 1
    if (totals[middle] < target) low = middle + 1
    else high = middle
  }
  return low
}
