import { createRandom, shuffle } from '@sumo/internal/random'
import { arcScore, buildGraph, loadTreeVectors } from '@sumo/internal/testing/trees'
import {
  type ArcScores,
  decode,
  decodeMinimumRisk,
  decodeTopK,
  depths,
  isProjective,
} from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  constrainedGraphs,
  exactScore,
  expectBest,
  graphs,
  modes,
  plain,
  rankTrees,
  rounded,
  runs,
} from './support'

const NO = -Infinity
const singleRoot = { singleRoot: true }
const pair = {
  arcs: [
    [0, 1],
    [2, 0],
  ],
  roots: [10, 10],
}

describe('decode', () => {
  it.each([...loadTreeVectors('spanning-trees'), ...loadTreeVectors('extreme-scores')])(
    'finds the best score of $name (singleRoot: $singleRoot)',
    (vector) => {
      const { heads, score } = decode(vector, { singleRoot: vector.singleRoot })
      expect(Math.abs(score - vector.bestScore)).toBeLessThanOrEqual(
        1e-9 * Math.max(1, Math.abs(vector.bestScore)),
      )
      expect(score).toBe(rounded(exactScore(vector, heads)))
      const roots = depths(heads).filter((depth) => depth === 1)
      if (vector.singleRoot) expect(roots).toHaveLength(1)
    },
  )

  it.each([false, true])('matches brute force in exact arithmetic (projective: %s)', (projective) => {
    fc.assert(
      fc.property(graphs(), fc.boolean(), (graph, singleRoot) => {
        expectBest(graph, { singleRoot, projective }, () => decode(graph, { singleRoot, projective }))
      }),
      runs,
    )
  })

  it('matches brute force with required and forbidden arcs', () => {
    fc.assert(
      fc.property(constrainedGraphs, modes, ([graph, constraints], mode) => {
        const options = { ...mode, ...constraints }
        expectBest(graph, options, () => decode(graph, options))
      }),
      runs,
    )
  })

  it('gives one root where two would score more', () => {
    expect(plain(decode(pair))).toEqual({ heads: [-1, -1], score: 20 })
    expect(plain(decode(pair, singleRoot))).toEqual({ heads: [1, -1], score: 12 })
  })

  it('takes negative and zero scores for arcs like any other', () => {
    const scores = {
      arcs: [
        [0, -1],
        [-4, 0],
      ],
      roots: [-3, -10],
    }
    expect([...decode(scores, singleRoot).heads]).toEqual([-1, 0])
    expect([...decode({ arcs: [0, 0, NO, 0], roots: [0, NO] }).heads]).toEqual([-1, 0])
  })

  it('keeps small scores apart beside a mask of -1e18', () => {
    const scores = {
      arcs: [
        [0, 1, 1],
        [2, 0, 1],
        [-1e18, 0, 0],
      ],
      roots: [0, 10, 0],
    }
    expect(decode(scores, singleRoot).score).toBe(13)
  })

  it.each([-1e9, -1e18, -1e30, -Number.MAX_VALUE])(
    'picks the same root when every root scores %d',
    (mask) => {
      const { arcs, roots } = buildGraph(40, createRandom(1))
      for (const projective of [false, true]) {
        const expected = decode({ arcs, roots: roots.map(() => 0) }, { singleRoot: true, projective }).heads
        expect(decode({ arcs, roots: roots.map(() => mask) }, { projective }).heads).toEqual(expected)
      }
    },
  )

  it('decodes a chain of 5,000 nested cycles', () => {
    const size = 5000
    const arcs = new Float32Array(size * size).fill(NO)
    for (let node = 0; node + 1 < size; node++) {
      arcs[node * size + node + 1] = 1
      arcs[(node + 1) * size + node] = 2
    }
    const roots = Array.from({ length: size }, (_, node) => (node === 0 ? 0 : NO))
    const chain = { heads: roots.map((_, node) => node - 1), score: size - 1 }
    expect(plain(decode({ arcs, roots }))).toEqual(chain)
    expect(plain(decode({ arcs, roots }, singleRoot))).toEqual(chain)
  })

  it('finds the best single root that trying each in turn finds, whatever the order of the nodes', () => {
    fc.assert(
      fc.property(graphs(30), (graph) => {
        fc.pre(graph.roots.length > 0 && graph.roots.concat(...graph.arcs).every(Number.isFinite))
        const order = shuffle([...graph.roots.keys()], createRandom(1))
        const shuffled = buildGraph(order.length, (head, node) =>
          arcScore(graph, order[head] ?? -1, order[node]),
        )
        const best = graph.roots
          .map((_, root) => ({
            ...graph,
            roots: graph.roots.map((score, node) => (node === root ? score : NO)),
          }))
          .map((rooted) => exactScore(graph, decode(rooted).heads))
          .reduce((most, exact) => (exact > most ? exact : most))
        expect(exactScore(shuffled, decode(shuffled, singleRoot).heads)).toBe(best)
      }),
      { ...runs, numRuns: 40 },
    )
  })

  it('finds by Eisner the tree that it finds freely, when that is projective', () => {
    const heads = Array.from({ length: 120 }, (_, node) =>
      node % 3 === 0 ? node + 1 : node % 3 === 1 ? node - 3 : node - 1,
    )
    heads[1] = -1
    const random = createRandom(2)
    const graph = buildGraph(120, (head, node) => random() + (heads[node] === head ? 1 : 0))
    expect([...decode(graph).heads]).toEqual(heads)
    expect(decode(graph, { projective: true })).toEqual(decode(graph))
    expect(isProjective(decode(buildGraph(120, random), { projective: true }).heads)).toBe(true)
  })

  it('reads nested and flat scores alike, ignores the diagonal and changes nothing', () => {
    const flat = { arcs: Float64Array.of(NaN, 1, 2, Infinity), roots: Float32Array.of(10, 10) }
    const before = structuredClone(flat)
    expect(decode(flat, { ...singleRoot, forbidden: [[0, 1]] })).toEqual(decode(pair, singleRoot))
    expect(flat).toEqual(before)
  })

  it('gives an empty tree for no nodes', () => {
    for (const options of [{}, singleRoot, { projective: true, singleRoot: true }]) {
      expect(plain(decode({ arcs: [], roots: [] }, options))).toEqual({ heads: [], score: 0 })
    }
  })
})

describe('the tie rule', () => {
  it('prefers the root, then the lowest head, then the lowest dependent', () => {
    const level = buildGraph(4, () => 0)
    expect([...decode(level).heads]).toEqual([-1, -1, -1, -1])
    expect([...decode(level, singleRoot).heads]).toEqual([-1, 0, 0, 0])
    expect([...decode({ arcs: [0, 5, 5, 0], roots: [0, 0] }).heads]).toEqual([-1, 0])
    expect([...decode(level, { projective: true, singleRoot: true }).heads]).toEqual([-1, 0, 1, 2])
  })

  it('leaves no node that could move to a lower head for the same score', () => {
    fc.assert(
      fc.property(
        graphs(5, [
          [0, 1],
          [0, 1, 2],
        ]),
        fc.boolean(),
        (graph, singleRoot) => {
          const { heads } = decode(graph, { singleRoot })
          const ranked = rankTrees(graph, { singleRoot })
          for (const tied of ranked.filter(({ exact }) => exact === ranked[0].exact)) {
            const moved = [...heads.keys()].filter((node) => tied.heads[node] !== heads[node])
            if (moved.length === 1) expect(tied.heads[moved[0]]).toBeGreaterThan(heads[moved[0]])
          }
        },
      ),
      runs,
    )
  })
})

describe.each<[string, (scores: ArcScores, options?: object) => unknown]>([
  ['decode', decode],
  ['decodeTopK', (scores, options) => decodeTopK(scores, 3, options)],
  ['decodeMinimumRisk', decodeMinimumRisk],
])('bad input to %s', (name, run) => {
  const halves = { arcs: [0, 0.5, 0.5, 0], roots: [0.5, 0.5] }
  it.each<[object, object, string]>([
    [{ arcs: [0, NaN, 0, 0] }, {}, 'arcs[0][1] must be a finite number or -Infinity, got NaN'],
    [{ roots: [0, Infinity] }, {}, 'roots[1] must be a finite number or -Infinity, got Infinity'],
    [{ arcs: [0, 0, null, 0] }, {}, 'arcs[1][0] must be a finite number or -Infinity, got null'],
    [{ arcs: [[0, 1], [0]] }, {}, 'arcs[1] must be a row of 2 values, got a list of 1'],
    [{ arcs: [0, 1, 0] }, {}, 'arcs must have 4 values for 2 roots, got 3'],
    [{ roots: { length: 10_001 } }, {}, '10001 nodes are past the limit of 10000'],
    [{ roots: { length: 1001 } }, { projective: true }, '1001 nodes are past the limit of 1000'],
    [{}, { projective: 'yes' }, 'projective must be true or false, got "yes"'],
    [
      {},
      {
        forbidden: [
          [-1, 0],
          [-1, 1],
        ],
      },
      'no tree exists: some node is out of reach',
    ],
    [
      {},
      {
        required: [
          [-1, 0],
          [-1, 1],
        ],
        singleRoot: true,
      },
      'no tree exists: no allowed root reaches every node',
    ],
    [
      {},
      {
        required: [
          [-1, 0],
          [1, 0],
        ],
      },
      'no tree exists: arc [1, 0] is required, but so is [-1, 0]',
    ],
    [
      {},
      { required: [[1, 0]], forbidden: [[1, 0]] },
      'no tree exists: arc [1, 0] is required, but is forbidden',
    ],
    [{}, { required: [[1, 1]] }, 'no tree exists: arc [1, 1] is required, but is a loop'],
    [{}, { required: [[0, 2]] }, 'required[0] must be [head, dependent] among 2 nodes, got [0, 2]'],
    [{}, { forbidden: [0, 1] }, 'forbidden[0] must be [head, dependent] among 2 nodes, got 0'],
  ])('%j with %j is refused', (change, options, message) => {
    expect(() => run({ ...halves, ...change }, options)).toThrow(`${name}: ${message}`)
  })
})
