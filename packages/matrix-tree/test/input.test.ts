import { buildGraph } from '@sumo/internal/testing/trees'
import * as library from '@sumo/matrix-tree'
import { describe, expect, test } from 'vitest'
import { expectClose, flatten, normalGraph, normalLike, onBothEngines } from './support'

const {
  batchMarginals,
  batchMarginalsVjp,
  constrain,
  crossEntropy,
  expectation,
  logProbability,
  marginals,
  marginalsVjp,
  sample,
  splitBatch,
} = library
const pair = {
  arcs: [
    [0, 1],
    [2, 0],
  ],
  roots: [3, 4],
}
const blank = (length: number) => ({ length }) as ArrayLike<number>

onBothEngines(() => {
  test('nested, flat and typed scores give the same, and are not changed', () => {
    const typedRows = pair.arcs.map((row) => Float32Array.from(row))
    const forms = [
      pair.arcs.flat(),
      Float64Array.of(0, 1, 2, 0),
      Float32Array.of(9, 0, 1, 2, 0).subarray(1),
      Int8Array.of(0, 1, 2, 0),
      typedRows,
    ]
    for (const arcs of forms) {
      const before = structuredClone(arcs)
      expect(marginals({ arcs, roots: Float32Array.of(3, 4) })).toEqual(marginals(pair))
      expect(arcs).toEqual(before)
    }
  })

  test('nested labels need no labelCount, and their diagonal may hold anything', () => {
    const nested = {
      arcs: [
        [[], [1, 2]],
        [
          [3, 4],
          [NaN, NaN],
        ],
      ],
      roots: [
        [5, 6],
        [7, 8],
      ],
    }
    const flat = { arcs: [0, 0, 1, 2, 3, 4, 0, 0], roots: [5, 6, 7, 8], labelCount: 2 }
    expect(marginals(nested)).toEqual(marginals(flat))
    expect(marginalsVjp(flat, nested)).toEqual(marginalsVjp(nested, flat))
  })

  test('a result is not touched by later calls, nor does it depend on earlier ones', () => {
    const first = marginals(normalGraph(9, 1))
    const kept = structuredClone(first)
    for (const size of [9, 70, 2]) marginals(normalGraph(size, 300, 2), { singleRoot: true })
    expect(first).toEqual(kept)
    expect(marginals(normalGraph(9, 1))).toEqual(kept)
  })

  test.each([undefined, 3])('a batch with labelCount %s equals its graphs alone', (labelCount) => {
    const [lengths, width, run] = [[3, 0, 5, 1], 5, labelCount ?? 1]
    const isRealRoot = (cell: number) =>
      Math.floor(cell / run) % width < lengths[Math.floor(cell / run / width)]
    const isRealArc = (cell: number) => {
      const row = Math.floor(cell / run / width)
      return isRealRoot(row * run) && Math.floor(cell / run) % width < lengths[Math.floor(row / width)]
    }
    const padded = (seed: number) => {
      const { arcs, roots } = normalLike(
        { arcs: Array(100 * run).fill(0), roots: Array(20 * run).fill(0) },
        seed,
      )
      return {
        arcs: arcs.map((value, cell) => (isRealArc(cell) ? value : NaN)),
        roots: roots.map((value, cell) => (isRealRoot(cell) ? value : NaN)),
        lengths,
        labelCount,
      }
    }
    const expectPadded = (actual, parts) => {
      for (const [name, isReal] of [
        ['arcs', isRealArc],
        ['roots', isRealRoot],
      ] as const) {
        const values = parts.flatMap((part) => [...part[name]])
        expectClose(
          actual[name],
          actual[name].map((_, cell) => (isReal(cell) ? values.shift() : 0)),
          0,
        )
        expect(values).toEqual([])
      }
    }
    const [batch, cotangent, options] = [padded(1), padded(2), { singleRoot: true }]
    const graphs = splitBatch(batch)
    expect(graphs.flatMap(({ roots }) => [...roots])).toEqual(
      batch.roots.filter((value) => !Number.isNaN(value)),
    )
    const alone = graphs.map((graph) => marginals(graph, options))
    expectPadded(batchMarginals(batch, options), alone)
    expectClose(
      batchMarginals(batch, options).logPartitions,
      alone.map((result) => result.logPartition),
      0,
    )
    expectPadded(
      batchMarginalsVjp(batch, cotangent, options),
      splitBatch(cotangent).map((part, index) => marginalsVjp(graphs[index], part, options)),
    )
  })

  test('an empty batch gives empty results', () => {
    expect(flatten(batchMarginals({ arcs: [], roots: [], lengths: [] }))).toEqual([])
  })

  test('a tree that the scores or singleRoot forbid has probability zero', () => {
    expect(logProbability(pair, [-1, -1], { singleRoot: true })).toBe(-Infinity)
    expect(logProbability({ ...pair, roots: [-Infinity, 0] }, Int32Array.of(-1, 0))).toBe(-Infinity)
    expect(logProbability(pair, [[], null])).toBe(-Infinity)
  })

  describe.each([
    ['marginals', marginals],
    ['logPartition', library.logPartition],
    ['entropy', library.entropy],
    ['marginalsVjp', (scores, options) => marginalsVjp(scores, scores, options)],
    ['expectation', (scores, options) => expectation(scores, [], options)],
    ['logProbability', (scores, options) => logProbability(scores, [null, null], options)],
    ['sample', (scores, options) => sample(scores, 1, options)],
    ['crossEntropy: p', (scores, options) => crossEntropy(scores, pair, options)],
    ['klDivergence: q', (scores, options) => library.klDivergence(pair, scores, options)],
  ])('%s refuses', (name, call) => {
    test.each([
      [
        {
          ...pair,
          arcs: [
            [0, NaN],
            [0, 0],
          ],
        },
        'arcs[0][1] must be a finite number or -Infinity, got NaN',
      ],
      [
        { ...pair, arcs: Float32Array.of(0, -Infinity, Infinity, 0) },
        'arcs[1][0] must be a finite number or -Infinity, got Infinity',
      ],
      [{ ...pair, roots: [0, null] }, 'roots[1] must be a finite number or -Infinity, got null'],
      [{ ...pair, roots: ['1', 0] }, 'roots[0] must be a finite number or -Infinity, got "1"'],
      [{ ...pair, arcs: [[0, 0], [0]] }, 'arcs[1] must be a row of 2 values, got a list of 1'],
      [{ ...pair, arcs: [0, 0, 0] }, 'arcs must have 4 values for 2 roots, got 3'],
      [{ arcs: [0, 0, 0, NaN, 0, 0, 0, 0], roots: [0, 0, 0, 0], labelCount: 2 }, 'arcs[0][1][1] must be'],
      [
        {
          arcs: [
            [[], [0]],
            [[0, 0], []],
          ],
          roots: [
            [0, 0],
            [0, 0],
          ],
        },
        'arcs[0][1] must be a list of 2, got a list of 1',
      ],
      [{ ...pair, labelCount: 0 }, 'labelCount must be a whole number above 0, got 0'],
      [undefined, 'expected { arcs, roots }'],
      [{ ...pair, roots: [-Infinity, -Infinity] }, 'no tree exists'],
      [{ arcs: [], roots: blank(5001) }, '5001 nodes are past the limit of 5000'],
      [
        { arcs: blank(1.01e8), roots: blank(101_000), labelCount: 101 },
        '1000 nodes with 101 labels are past the limit',
      ],
    ])('bad scores %#', (scores, message) => {
      expect(() => call(scores as never, undefined)).toThrow(`${name}: ${message}`)
    })

    test('two forced roots under singleRoot, and a singleRoot that is no boolean', () => {
      const apart = { arcs: [0, -Infinity, -Infinity, 0], roots: [0, 0] }
      expect(() => call(apart, { singleRoot: true })).toThrow(`${name}: no tree exists`)
      expect(() => call(pair, { singleRoot: 'yes' } as never)).toThrow(
        'singleRoot must be true or false, got "yes"',
      )
    })
  })

  const batch = { arcs: [0, 0, 0, 0, 0, 0, NaN, 0], roots: [0, 0, 0, 0], lengths: [2, 1] }
  test.each([
    ['logProbability: heads has a cycle through node 0', () => logProbability(pair, [1, 0])],
    ['constrain: heads has a cycle through node 1', () => constrain(pair, [null, 1])],
    ['logProbability: heads must be a list of 2, got a list of 1', () => logProbability(pair, [-1])],
    [
      'heads[1] must be a whole number from -1 to 1, a list of them or null, got 2',
      () => logProbability(pair, [-1, [0, 2]]),
    ],
    [
      'labels[0] must be a whole number from 0 to 0',
      () => logProbability(pair, { heads: [-1, 0], labels: [1, 0] }),
    ],
    [
      'marginalsVjp: cotangent: roots[1] must be a finite number, got -Infinity',
      () => marginalsVjp(pair, { ...pair, roots: [0, -Infinity] }),
    ],
    [
      'expectation: feature 1: roots must be a list of 2',
      () => expectation(pair, [pair, { ...pair, roots: [0] }]),
    ],
    ['crossEntropy: p has 2 nodes and q has 3', () => crossEntropy(pair, normalGraph(3, 1))],
    ['sample: count must be a whole number from 0 to 1000000, got -1', () => sample(pair, -1)],
    ['sample: seed must be a whole number, got 0.5', () => sample(pair, 1, { seed: 0.5 })],
    ['batchMarginals (graph 1): arcs[1][0] must be', () => batchMarginals({ ...batch, lengths: [2, 2] })],
    [
      'batchMarginals: lengths[1] must be a whole number from 0 to 2, got 3',
      () => batchMarginals({ ...batch, lengths: [2, 3] }),
    ],
    ['splitBatch: arcs must hold runs of 3 labels', () => splitBatch({ ...batch, labelCount: 3 })],
    [
      'batchMarginalsVjp: cotangent: arcs must be a list of 8',
      () => batchMarginalsVjp(batch, { arcs: [0], roots: [0] }),
    ],
    ['setEngine: engine must be "wasm" or "js", got "gpu"', () => library.setEngine('gpu' as never)],
  ])('refuses with: %s', (message, call) => {
    expect(call).toThrow(message)
  })
})

test('long arithmetic is refused past its limit', () => {
  const pairs = buildGraph(514, (head, node) => (head < 0 ? -1e30 : head >> 1 === node >> 1 ? 0 : -Infinity))
  expect(() => marginals(pairs)).toThrow(/^marginals: .* 514 nodes are past its limit of 512/)
})

describe('beside the decoder', () => {
  const batch = { arcs: pair.arcs.flat(), roots: pair.roots, lengths: [2] }
  const calls = {
    marginals: (options) => marginals(pair, options),
    logPartition: (options) => library.logPartition(pair, options),
    entropy: (options) => library.entropy(pair, options),
    crossEntropy: (options) => crossEntropy(pair, pair, options),
    klDivergence: (options) => library.klDivergence(pair, pair, options),
    logProbability: (options) => logProbability(pair, [-1, 0], options),
    expectation: (options) => expectation(pair, pair, options),
    sample: (options) => sample(pair, 1, { ...options, seed: 1 }),
    marginalsVjp: (options) => marginalsVjp(pair, pair, options),
    batchMarginals: (options) => batchMarginals(batch, options),
    batchMarginalsVjp: (options) => batchMarginalsVjp(batch, batch, options),
  }

  test.each(Object.entries(calls))('%s refuses options that it would have to ignore', (name, call) => {
    expect(() => call({ singleroot: true })).toThrow(new RegExp(`^${name}.*did you mean singleRoot`))
    expect(() => call({ required: [[0, 1]] })).toThrow('use constrain')
    expect(() => call({ forbidden: [[0, 1]] })).toThrow('use constrain')
    expect(call({ projective: false, required: [], forbidden: [] })).toEqual(call({}))
  })

  test('marginals say how many labels they have, if any', () => {
    expect(marginals({ arcs: [[[0, 0, 0]]], roots: [[1, 2, 3]] }).labelCount).toBe(3)
    expect(marginals(pair)).not.toHaveProperty('labelCount')
  })

  test('a nested batch is refused as such', () => {
    const nested = { arcs: [pair.arcs], roots: [pair.roots], lengths: [2] }
    expect(() => batchMarginals(nested as never)).toThrow(
      "batchMarginals: a batch's arcs and roots must be flat",
    )
  })
})
