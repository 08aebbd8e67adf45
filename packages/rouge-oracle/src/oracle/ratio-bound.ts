import { TIE } from './objective'

/** What taking an item adds to a ratio's numerator (`gain`) and denominator (`growth`). */
interface Item {
  gain: number
  growth: number
  cost: number
}

/**
 * The greatest ratio that can be reached with items, or fractions of them, that cost at most `room`.
 * Dinkelbach's method: solve the fractional knapsack on gain − ratio × growth until the ratio stops rising.
 */
export function bestRatio(numerator: number, denominator: number, items: Item[], room: number): number {
  for (let ratio = numerator / denominator; ;) {
    const worth = (item: Item): number => item.gain - ratio * item.growth
    const ranked = items
      .filter((item) => worth(item) > 0)
      .sort((a, b) => worth(b) * a.cost - worth(a) * b.cost)
    let top = numerator
    let bottom = denominator
    let left = room
    for (const { gain, growth, cost } of ranked) {
      const share = cost <= left ? 1 : left / cost
      top += share * gain
      bottom += share * growth
      left -= cost
      if (left < 0) break
    }
    if (top / bottom <= ratio + TIE) return ratio
    ratio = top / bottom
  }
}
