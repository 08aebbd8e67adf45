import { buildGraph } from '@sumo/internal/testing/trees'
import { entropy, logPartition, logProbability, marginals, marginalsVjp, setEngine } from '@sumo/matrix-tree'
import { expect, test } from 'vitest'
import { expectClose, flatten, normalGraph, normalLike, onBothEngines } from './support'

const projective = true
const logChoose = (n: number, k: number) =>
  Array.from({ length: k }, (_, index) => Math.log((n - index) / (index + 1))).reduce((a, b) => a + b, 0)

onBothEngines(() => {
  test.each([1, 2, 3, 8, 31])('the counts of projective trees hold for %d nodes', (size) => {
    const scores = buildGraph(size, () => 0)
    expectClose(logPartition(scores, { projective }), logChoose(3 * size, size) - Math.log(2 * size + 1))
    expectClose(
      entropy(scores, { projective, singleRoot: true }),
      logChoose(3 * size - 2, size - 1) - Math.log(size),
    )
  })

  test('zero nodes have one tree', () => {
    expect(marginals({ arcs: [], roots: [] }, { projective, singleRoot: true }).logPartition).toBe(0)
  })

  test('a tree with crossing arcs has no probability', () => {
    expect(logProbability(normalGraph(4, 1), BigInt64Array.of(2n, 3n, -1n, 2n), { projective })).toBe(
      -Infinity,
    )
  })

  test('a graph whose only tree crosses is refused as such', () => {
    const scores = buildGraph(3, (head, node) => (head === [2, -1, 1][node] ? 0 : -Infinity))
    expect(() => marginals(scores, { projective })).toThrow('marginals: no tree exists that is projective')
  })
})

test.each([1, 30, 1000])('the engines agree on sentences of spread %d', (spread) => {
  for (const size of [24, 37]) {
    const scores = normalGraph(size, spread)
    const options = { projective, singleRoot: size % 2 === 0 }
    const [simd, plain] = (['wasm', 'js'] as const).map((engine) => {
      setEngine(engine)
      const gradient = marginalsVjp(scores, normalLike(scores, 2), options)
      return [...flatten(marginals(scores, options)), ...flatten(gradient), entropy(scores, options)]
    })
    expectClose(simd, plain)
  }
})

test('more trees than float64 can count do not overflow', () => {
  setEngine('wasm')
  expectClose(
    logPartition(
      buildGraph(400, () => 0),
      { projective },
    ),
    logChoose(1200, 400) - Math.log(801),
  )
  expect(() =>
    logPartition({ arcs: new Float32Array(1001 ** 2), roots: Array(1001).fill(0) }, { projective }),
  ).toThrow('1001 nodes are past the limit of 1000 for projective trees')
})
