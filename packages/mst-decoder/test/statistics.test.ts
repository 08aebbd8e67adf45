import { buildGraph, enumerateTrees, hasNoCrossing } from '@sumo/internal/testing/trees'
import { attachmentScore, depths, height, isProjective } from '@sumo/mst-decoder'
import { describe, expect, it } from 'vitest'

describe('tree statistics', () => {
  it.each([0, 1, 2, 3, 4, 5])('match their definitions on every forest of %d nodes', (size) => {
    for (const { heads } of enumerateTrees(buildGraph(size, () => 0))) {
      const depthOf = (node: number): number => (node < 0 ? 0 : 1 + depthOf(heads[node]))
      const expected = heads.map((_, node) => depthOf(node))
      expect([...depths(heads)]).toEqual(expected)
      expect(height(heads)).toBe(Math.max(0, ...expected))
      expect(isProjective(heads)).toBe(hasNoCrossing(heads))
    }
  })

  it('walk a chain of 300,000 nodes', () => {
    const heads = Int32Array.from({ length: 300_000 }, (_, node) => node - 1)
    expect(height(heads)).toBe(300_000)
    expect(isProjective(heads)).toBe(true)
  })

  it('count right heads, and right labels if given', () => {
    const [predicted, gold] = [
      [-1, 0, 0, 2],
      [-1, 0, 1, 2],
    ]
    expect(attachmentScore(predicted, gold)).toBe(0.75)
    expect(attachmentScore(predicted, gold, { predicted: [...'abcd'], gold: [...'abcx'] })).toBe(0.5)
    expect(attachmentScore([], [])).toBe(1)
  })

  it('refuse what is not a forest', () => {
    for (const measure of [depths, height, isProjective]) {
      expect(() => measure([-1, 2, 1])).toThrow(`${measure.name}: heads has a cycle through node 1`)
      expect(() => measure([-1, 2])).toThrow('heads[1] must be a whole number from -1 to 1, got 2')
    }
    expect(() => attachmentScore([-1], [-1, 0])).toThrow(
      '(predicted): heads must be a list of 2, got a list of 1',
    )
    expect(() => attachmentScore([-1], [-1], { predicted: [1], gold: [] })).toThrow(
      'labels.gold must be a list of 1',
    )
  })
})
