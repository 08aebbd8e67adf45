import { buildGraph, loadTreeVectors } from '@sumo/internal/testing/trees'
import { batchMarginals, batchMarginalsVjp, getEngine, marginals, marginalsVjp } from '@sumo/matrix-tree'
import { expect, test } from 'vitest'
import {
  bruteForce,
  expectClose,
  flatten,
  forAllScores,
  normalGraph,
  normalLike,
  onBothEngines,
} from './support'

const precision = 'float32'
const toFloat32 = (score: number) => (Number.isFinite(Math.fround(score)) ? Math.fround(score) : score)
const rounded = (scores) => ({
  ...scores,
  arcs: scores.arcs.flat().map(toFloat32),
  roots: scores.roots.map(toFloat32),
})

onBothEngines(() => {
  test('marginals and their gradient match enumeration of the rounded scores, at any scale', () => {
    forAllScores(({ p, options, seed }) => {
      const truth = bruteForce(rounded(p), options)
      if (!truth)
        return expect(() => marginals(p, { ...options, precision })).toThrow(/^marginals: no tree exists/)
      const result = marginals(p, { ...options, precision })
      expect([result.arcs, result.roots]).toEqual([expect.any(Float32Array), expect.any(Float32Array)])
      expectClose([...flatten(result), result.logPartition], [...truth.marginals, truth.logPartition], 1e-5)
      const cotangent = normalLike(p, seed)
      const gradient = marginalsVjp(p, cotangent, { ...options, precision })
      expect(gradient.arcs).toBeInstanceOf(Float32Array)
      expectClose(flatten(gradient), flatten(marginalsVjp(rounded(p), cotangent, options)), 1e-5)
    })
  })

  test.each(['spanning-trees', 'extreme-scores'] as const)('marginals match float64 on %s', (file) => {
    for (const { singleRoot, ...vector } of loadTreeVectors(file)) {
      const expected = marginals(rounded(vector), { singleRoot })
      expectClose(flatten(marginals(vector, { singleRoot, precision })), flatten(expected), 1e-5)
    }
  })

  test.each([1, 5, 20, 100, 1000])('larger graphs of spread %d keep five digits', (spread) => {
    for (const size of [17, 30, 43, ...(spread < 100 && getEngine() === 'wasm' ? [100, 187] : [])]) {
      const scores = rounded(normalGraph(size, spread))
      const cotangent = normalLike(scores, 2)
      for (const singleRoot of [false, true]) {
        const [single, double] = (['float32', 'float64'] as const).map((precision) =>
          [
            marginals(scores, { singleRoot, precision }),
            marginalsVjp(scores, cotangent, { singleRoot, precision }),
          ].flatMap(flatten),
        )
        expectClose(single, double, 1e-5)
      }
    }
  })

  test('tight cycles keep five digits on both sides of the change to float64', () => {
    for (let bonus = 0; bonus < 120; bonus += 1.5) {
      const scores = buildGraph(3, (head, node) => (head + node === 1 && head >= 0 ? bonus : head / 4))
      expectClose(flatten(marginals(scores, { precision })), flatten(marginals(scores)), 1e-5)
    }
  })

  test('a batch gives Float32Arrays, with zeros in the padding and on forbidden arcs', () => {
    const arcs = Float32Array.of(NaN, 1, -Infinity, NaN, NaN, NaN, NaN, NaN)
    const batch = { arcs, roots: Float32Array.of(0, 2, 3, NaN), lengths: BigInt64Array.of(2n, 1n) }
    const result = batchMarginals(batch, { precision })
    const gradient = batchMarginalsVjp(batch, batch, { precision })
    for (const part of [...Object.values(result), ...Object.values(gradient)])
      expect(part).toBeInstanceOf(Float32Array)
    const chance = 1 / (1 + Math.E)
    expectClose(flatten(result), [0, chance, 0, 0, 0, 0, 0, 0, 1, 1 - chance, 1, 0], 1e-6)
    expect(result.arcs[2]).toBe(0)
    expectClose(flatten(gradient), flatten(batchMarginalsVjp(batch, batch)), 1e-6)
  })

  test('bad input is refused as in float64', () => {
    const pair = { arcs: [0, 0, 0, 0], roots: [0, 0] }
    expect(() => marginals({ ...pair, roots: [0, NaN] }, { precision })).toThrow('roots[1] must be')
    expect(() => marginalsVjp(pair, { ...pair, roots: [0, NaN] }, { precision })).toThrow(
      'cotangent: roots[1]',
    )
    expect(() => marginals(pair, { precision: 'f32' as never })).toThrow(
      'precision must be one of float64, float32',
    )
  })
})
