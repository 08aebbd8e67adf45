import { buildGraph } from '@sumo/internal/testing/trees'
import {
  batchMarginals,
  crossEntropy,
  entropy,
  expectation,
  klDivergence,
  logPartition,
  logProbability,
  marginals,
  marginalsVjp,
  sample,
} from '@sumo/matrix-tree'
import { expect, test } from 'vitest'
import { expectClose, flatten, normalGraph, normalLike, onBothEngines } from './support'

const singleRoot = true
const uniform = (size: number, arc: number, root: number) =>
  buildGraph(size, (head) => (head < 0 ? root : arc))
const MASKS = [-1e4, -1e9, -1e18, -1e30, -3.4028234663852886e38, -Number.MAX_VALUE]

onBothEngines(() => {
  test.each([36, 40, 600, 650, 710, 800, 1e9, 1e300])('two nodes that score each other %d', (score) => {
    const result = marginals(uniform(2, score, 0))
    expectClose(result.roots, [0.5, 0.5])
    expectClose(result.logPartition, score + Math.LN2)
    expectClose(entropy(uniform(2, score, 0)), Math.LN2)
  })

  test.each([8e5, -8e5, 1e30, -1e300])('three nodes with every score %d', (score) => {
    const result = marginals(uniform(3, score, score))
    expectClose(result.roots, [0.5, 0.5, 0.5])
    expectClose(result.arcs, [0, 0.25, 0.25, 0.25, 0, 0.25, 0.25, 0.25, 0])
    expectClose(logProbability(uniform(3, score, score), [-1, 0, 0]), -Math.log(16))
  })

  test.each([20, Infinity, NaN, null])('a diagonal of %s is ignored', (value) => {
    const scores = buildGraph(2, (head, node) => (head === node ? value! : 0))
    expectClose(marginals(scores).roots, [2 / 3, 2 / 3])
  })

  test.each([0, 1e30, Infinity, NaN])('two nodes at -12, padded to 10 with %d', (garbage) => {
    const { arcs, roots } = buildGraph(10, (head, node) => (head < 2 && node < 2 ? -12 : garbage))
    const result = batchMarginals({ arcs: Float32Array.from(arcs.flat()), roots, lengths: [2] })
    expectClose(result.roots, [2 / 3, 2 / 3, 0, 0, 0, 0, 0, 0, 0, 0])
  })

  test('512 nodes with no arcs and tiny roots', () => {
    expect(logPartition(uniform(512, -Infinity, Math.log(2e-6)))).toBeCloseTo(-6718.65, 3)
  })

  test('a path whose weight underflows still counts', () => {
    const arcs = [
      [0, 0, 0],
      [0, 0, -Infinity],
      [-Infinity, -400, 0],
    ]
    expectClose(logPartition({ arcs, roots: [-750, -Infinity, -400] }), -750)
  })

  test.each([400, 1e9, 1e30, ...MASKS])('a single root among roots that all score %d', (root) => {
    const result = marginals(uniform(3, 0, root), { singleRoot })
    expectClose(result.logPartition, root + Math.log(9))
    expectClose(result.roots, [1 / 3, 1 / 3, 1 / 3])
    expectClose(entropy(uniform(3, 0, root), { singleRoot }), Math.log(9))
  })

  test.each([-650, ...MASKS])('roots masked with %d leave exactly one', (root) => {
    const scores = uniform(3, 0, root)
    expectClose(marginals(scores).roots, [1 / 3, 1 / 3, 1 / 3])
    expectClose([entropy(scores), crossEntropy(scores, scores)], [Math.log(9), Math.log(9)])
    expectClose(klDivergence(scores, uniform(3, 0, 0)), Math.log(16 / 9))
  })

  test.each(MASKS)('a mask of %d does not round away the scores beside it', (mask) => {
    const cycles = [
      [0, 900, mask, mask],
      [500, 0, mask, mask],
      [mask, mask, 0, 901],
      [mask, mask, 900, 0],
    ]
    const { roots } = marginals({ arcs: cycles, roots: [mask / 2, mask / 2, mask / 2, mask / 2] })
    expectClose(roots, [1, 0, 1 / (1 + Math.exp(-1)), 1 / (1 + Math.E)])
  })

  test.each(MASKS)('a mask of %d acts as -Infinity when no tree needs it', (mask) => {
    for (const spread of [1, 500]) {
      const scores = normalGraph(12, spread)
      const masked = (value: number) => ({
        ...scores,
        arcs: scores.arcs.map((row, head) => row.map((score, node) => ((head + node) % 3 ? score : value))),
      })
      const [soft, hard] = [masked(mask - 1e4), masked(-Infinity)]
      expectClose(flatten(marginals(soft)), flatten(marginals(hard)))
      expectClose(expectation(soft, soft), expectation(hard, hard))
      expectClose(flatten(marginalsVjp(soft, soft)), flatten(marginalsVjp(hard, hard)), 1e-9)
    }
  })

  test('an arc that q forbids makes the divergence infinite only if some tree of p has it', () => {
    const withBackArc = (score: number, root: number) => ({
      arcs: [
        [0, 0],
        [score, 0],
      ],
      roots: [0, root],
    })
    expect(klDivergence(withBackArc(-1e30, 0), withBackArc(-Infinity, 0))).toBe(Infinity)
    expectClose(klDivergence(withBackArc(5, -Infinity), withBackArc(-Infinity, -Infinity)), 0)
  })

  test('a cotangent near the largest float64 does not overflow on the way', () => {
    const scores = uniform(2, 500, 0)
    const { roots } = marginalsVjp(scores, { arcs: [0, 0, 0, 0], roots: [1e300, 0] })
    expectClose(roots, [0.25e300, -0.25e300])
  })

  test('a long chain, which independent heads almost never form', () => {
    const size = 600
    const chain = buildGraph(size, (head, node) =>
      node === head + 1 ? 1 : head === node + 1 ? 2 : -Infinity,
    )
    const result = marginals(chain)
    expectClose(result.logPartition, size)
    expectClose(
      Array.from({ length: size - 1 }, (_, node) => result.arcs[node * size + node + 1]),
      Array(size - 1).fill(1),
    )
  })

  test.each([0, 1, 2, 3, 4, 5, 7, 8, 9, 31, 67, 130])("Cayley's counts hold for %d nodes", (size) => {
    const scores = uniform(size, 0, 0)
    expectClose(logPartition(scores), (size - 1) * Math.log(size + 1))
    expectClose(entropy(scores, { singleRoot }), (size - 1) * Math.log(size || 1))
    expectClose(marginals(scores).roots, Array(size).fill(2 / (size + 1)))
  })

  test.each([
    [6, 3],
    [7, 300],
    [33, 3],
    [33, 300],
    [71, 3],
  ])('the gradient for %d nodes of spread %d matches finite differences', (size, spread) => {
    const scores = normalGraph(size, spread)
    const direction = normalLike(scores, 2)
    for (const options of [{}, { singleRoot }]) {
      const along = (step: number) =>
        marginals(
          {
            arcs: scores.arcs.flat().map((score, arc) => score + step * direction.arcs[arc]),
            roots: scores.roots.map((score, node) => score + step * direction.roots[node]),
          },
          options,
        )
      const [ahead, behind] = [along(1e-4), along(-1e-4)]
      const differences = flatten(behind)
      flatten(ahead).forEach((value, cell) => (differences[cell] = (value - differences[cell]) / 2e-4))
      expectClose(flatten(marginalsVjp(scores, direction, options)), differences, 1e-7)
      expectClose(
        expectation(scores, direction, options),
        (ahead.logPartition - behind.logPartition) / 2e-4,
        1e-6,
      )
    }
  })

  test.each([{}, { singleRoot }])('zero nodes have one tree, the empty one: %o', (options) => {
    const empty = { arcs: [], roots: [] }
    const none = new Float64Array()
    expect(marginals(empty, options)).toEqual({ arcs: none, roots: none, logPartition: 0 })
    expect(marginalsVjp(empty, empty, options)).toEqual({ arcs: none, roots: none })
    expect([
      entropy(empty, options),
      klDivergence(empty, empty, options),
      logProbability(empty, [], options),
      expectation(empty, empty, options),
    ]).toEqual([0, 0, 0, 0])
    expect(sample(empty, 1, options)).toEqual([{ heads: new Int32Array() }])
  })
})
