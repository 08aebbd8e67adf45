/** Gives each distinct key the next number from 0. */
export class Numbering<Key> {
  private readonly numbers = new Map<Key, number>()

  get size(): number {
    return this.numbers.size
  }

  add(key: Key): number {
    let number = this.numbers.get(key)
    if (number === undefined) this.numbers.set(key, (number = this.numbers.size))
    return number
  }

  /** The key's number, or -1 if it was never added. */
  find(key: Key): number {
    return this.numbers.get(key) ?? -1
  }
}

/** How often each of the numbers below `size` occurs; -1 is passed over. */
export function tally(numbers: readonly number[], size: number): number[] {
  const counts = new Array<number>(size).fill(0)
  for (const number of numbers) if (number >= 0) counts[number]++
  return counts
}
