/** Uniform numbers in [0, 1), like `Math.random`. */
export type Random = () => number

/** A seeded generator (sfc32, its state spread from the seed by splitmix32): the same stream on every engine. */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`seed must be a whole number, got ${seed}`)
  let mixed = seed | 0
  const spread = (): number => {
    mixed = (mixed + 0x9e3779b9) | 0
    let bits = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return bits ^ (bits >>> 15)
  }
  const state = Int32Array.of(spread(), spread(), spread() ^ Math.floor(seed / 2 ** 32), 1)
  const next = (): number => {
    const result = (state[0] + state[1] + state[3]++) | 0
    state[0] = state[1] ^ (state[1] >>> 9)
    state[1] = state[2] + (state[2] << 3)
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result
    return (result >>> 0) / 2 ** 32
  }
  for (let round = 0; round < 12; round++) next()
  return next
}

/** One draw from the standard normal distribution (Box–Muller). */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
}

/** Shuffles in place (Fisher–Yates) and returns the same list. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1))
    ;[items[last], items[other]] = [items[other], items[last]]
  }
  return items
}
