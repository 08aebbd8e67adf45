import { buildGraph } from '@sumo/internal/testing/trees'
import { marginals, sample } from '@sumo/matrix-tree'
import { describe, expect, test } from 'vitest'
import { bruteForce, normalGraph, normalLike, onBothEngines, TREE_KINDS, type FlatScores } from './support'

const DRAWS = 4000
const noise = normalGraph(4, 0.7)
const around = (level: (head: number, node: number) => number): FlatScores => {
  const { arcs, roots } = buildGraph(
    4,
    (head, node) => level(head, node) + (noise.arcs[head] ?? noise.roots)[node],
  )
  return { arcs: arcs.flat(), roots }
}
const isPair = (head: number, node: number) => head >= 0 && head >> 1 === node >> 1

const CASES: Record<string, FlatScores> = {
  'ordinary scores': around(() => 0),
  'strong roots': around((head) => (head < 0 ? 2 : 0)),
  'weak roots': around((head) => (head < 0 ? -1.5 : 0)),
  'roots of -1e30': around((head) => (head < 0 ? -1e30 : 0)),
  'cycles that trap some walks': around((head, node) => (isPair(head, node) ? 4.5 : 0)),
  'a trap that only some roots open': around((head, node) => (isPair(head, node) && node < 2 ? 6 : 0)),
  'cycles that trap every walk': around((head, node) => (isPair(head, node) ? 900 : 0)),
  'cycles that only masks of -1e30 enter': around((head, node) => (isPair(head, node) ? 0 : -1e30)),
  'forbidden arcs': around((head, node) => ((head + 2 * node) % 3 ? 0 : -Infinity)),
  labels: { ...normalLike({ arcs: Array(18).fill(0), roots: Array(6).fill(0) }, 3), labelCount: 2 },
}

/** Pearson's statistic as a standard normal deviate (Wilson and Hilferty), with rare trees pooled. */
function misfit(probabilities: number[], counts: number[]) {
  const bins = [{ expected: 0, found: 0 }]
  probabilities.forEach((probability, index) => {
    if (probability * DRAWS >= 10) return bins.push({ expected: probability * DRAWS, found: counts[index] })
    bins[0].expected += probability * DRAWS
    return (bins[0].found += counts[index])
  })
  const statistic = bins.reduce(
    (sum, { expected, found }) => sum + (found - expected) ** 2 / Math.max(expected, 1),
    0,
  )
  const freedom = bins.length - 1
  return (Math.cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom))
}

onBothEngines(() => {
  describe.each(TREE_KINDS)('%o', (options) => {
    test.each(Object.keys(CASES))('samples fit the distribution with %s', (name) => {
      const { trees } = bruteForce(CASES[name], options)!
      const places = new Map(trees.map(({ heads, labels }, index) => [`${heads} ${labels}`, index]))
      const counts = trees.map(() => 0)
      for (const { heads, labels = heads.map(() => 0) } of sample(CASES[name], DRAWS, {
        ...options,
        seed: 7,
      })) {
        counts[places.get(`${heads} ${labels}`)!]++
      }
      expect(counts.reduce((sum, count) => sum + count)).toBe(DRAWS)
      expect(
        misfit(
          trees.map((tree) => tree.probability),
          counts,
        ),
      ).toBeLessThan(3.5)
    })
  })

  test.each([0, 800])('arcs of 11 nodes come up at their marginals, with cycles of %d', (bonus) => {
    const base = normalGraph(11, 1)
    const scores = buildGraph(11, (head, node) =>
      head < 0 ? base.roots[node] - 3 : base.arcs[head][node] + (isPair(head, node) ? bonus : 0),
    )
    const trees = sample(scores, 1500, { seed: 1 })
    marginals(scores).arcs.forEach((marginal, arc) => {
      const count = trees.filter(({ heads }) => heads[arc % 11] === Math.floor(arc / 11)).length
      expect(Math.abs(count - 1500 * marginal)).toBeLessThan(
        4.5 * Math.sqrt(1500 * marginal * (1 - marginal)) + 1,
      )
    })
  })

  test('a seed fixes the trees, and without one they differ', () => {
    const scores = normalGraph(20, 1)
    expect(sample(scores, 3, { seed: 5 })).toEqual(sample(scores, 9, { seed: 5 }).slice(0, 3))
    expect(sample(scores, 3, { seed: 5 })).not.toEqual(sample(scores, 3, { seed: 6 }))
    expect(sample(scores, 3)).not.toEqual(sample(scores, 3))
  })
})
