import { createRandom } from '@sumo/internal/random'
import { arcScore, buildGraph, enumerateTrees, type Graph } from '@sumo/internal/testing/trees'
import { marginals as computeMarginals } from '@sumo/matrix-tree'
import { decode, decodeBatch, decodeLabelled, decodeMinimumRisk, type DecodeOptions } from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expectBest, graphs, modes, plain, rankTrees, runs } from './support'

const NO = -Infinity

describe('decodeBatch', () => {
  const pad = (members: Graph[], width: number, padding: number) => {
    const padded = members.map((graph) =>
      buildGraph(width, (head, node) =>
        Math.max(head, node) < graph.roots.length ? arcScore(graph, head, node) : padding,
      ),
    )
    return {
      arcs: Float32Array.from(padded.flatMap(({ arcs }) => arcs.flat())),
      roots: Float32Array.from(padded.flatMap(({ roots }) => roots)),
      lengths: members.map(({ roots }) => roots.length),
    }
  }

  it('gives each graph its own best tree, whatever the padding holds', () => {
    const members = fc.array(
      graphs(4, [[-1.5, 0, 1, 2, 3]]).filter(({ roots }) => !roots.includes(-1e30)),
      { maxLength: 4 },
    )
    fc.assert(
      fc.property(members, fc.constantFrom(NaN, Infinity, 99), modes, (batch, padding, options) => {
        const trees = decodeBatch(pad(batch, 6, padding), options)
        expect(trees).toEqual(batch.map((graph) => decode(graph, options)))
        batch.forEach((graph, index) => expectBest(graph, options, () => trees[index]))
      }),
      { ...runs, numRuns: 100 },
    )
  })

  it('refuses a nested batch as such', () => {
    const { arcs, roots } = buildGraph(2, () => 0)
    expect(() => decodeBatch({ arcs: [arcs], roots: [roots], lengths: [2] } as never)).toThrow(
      "decodeBatch: a batch's arcs and roots must be flat",
    )
  })

  it('names the graph that is at fault', () => {
    const batchWith = (score: number) => pad([buildGraph(2, () => 0), buildGraph(2, () => score)], 3, 0)
    expect(() => decodeBatch(batchWith(NaN))).toThrow('decodeBatch: arcs[1][0][1] must be a finite number')
    expect(() => decodeBatch(batchWith(NO))).toThrow('decodeBatch (graph 1): no tree exists')
    expect(() => decodeBatch({ ...batchWith(0), lengths: [2, 4] })).toThrow(
      'lengths[1] must be a whole number from 0 to 3',
    )
    expect(() => decodeBatch({ ...batchWith(0), lengths: [2] })).toThrow(
      '18 arcs and 6 roots are not flat arrays',
    )
    expect(() => decodeBatch(batchWith(0), { required: [[0, 1]] } as DecodeOptions)).toThrow(
      'belong to one graph',
    )
  })
})

describe('decodeLabelled', () => {
  it('matches brute force over trees and labels, nested or flat', () => {
    fc.assert(
      fc.property(
        fc.nat(3),
        fc.integer({ min: 1, max: 3 }),
        fc.nat(),
        modes,
        (size, labelCount, seed, options) => {
          const random = createRandom(seed)
          const layers = Array.from({ length: labelCount }, (_, label) =>
            buildGraph(size, () => (label > 0 && random() < 0.3 ? NO : Math.floor(9 * random()) - 4)),
          )
          const cell = (head: number, node: number) => layers.map((layer) => arcScore(layer, head, node))
          const nodes = [...Array(size).keys()]
          const arcs = nodes.map((head) => nodes.map((node) => cell(head, node)))
          const roots = nodes.map((node) => cell(-1, node))
          const totals = rankTrees(layers[0], options).flatMap(({ heads }) =>
            heads.reduce(
              (sums, head, node) => sums.flatMap((sum) => cell(head, node).map((score) => sum + score)),
              [0],
            ),
          )
          const tree = decodeLabelled({ arcs, roots }, options)
          expect(tree.score).toBe(Math.max(...totals))
          const cells = nodes.map((node) => cell(tree.heads[node], node))
          expect([...tree.labels]).toEqual(cells.map((scores) => scores.indexOf(Math.max(...scores))))
          expect(cells.reduce((sum, scores, node) => sum + scores[tree.labels[node]], 0)).toBe(tree.score)
          expect(
            decodeLabelled(
              { arcs: Float32Array.from(arcs.flat(2)), roots: roots.flat(), labelCount },
              options,
            ),
          ).toEqual(tree)
        },
      ),
      runs,
    )
  })

  const flat = { arcs: [0, 0, 1, 2, 4, 3, 0, 0], roots: [0, 1, 1, 0], labelCount: 2 }

  it('is what decode does with labels', () => {
    const nested = { arcs: [[[0, 0]]], roots: [[0, 1]] }
    for (const scores of [flat, nested]) expect(decode(scores)).toEqual(decodeLabelled(scores))
  })

  it('asks for a labelCount that flat scores seem to lack', () => {
    expect(() => decode({ ...flat, labelCount: undefined })).toThrow(
      'for 2 labels, put labelCount beside arcs and roots',
    )
  })

  it('obeys required arcs', () => {
    expect([...decodeLabelled(flat).labels]).toEqual([0, 0])
    const tree = decodeLabelled(flat, { required: [[0, 1]] })
    expect({ ...plain(tree), labels: [...tree.labels] }).toEqual({ heads: [-1, 0], labels: [1, 1], score: 3 })
  })

  it.each<[object, string]>([
    [{ labelCount: undefined }, 'labelCount must be a whole number above 0, got undefined'],
    [{ labelCount: 3 }, 'roots must have 3 values a node, got a list of 4'],
    [{ arcs: [0, 0, 1, NaN, 4, 3, 0, 0] }, 'arcs[0][1][1] must be a finite number or -Infinity, got NaN'],
    [{ arcs: [0, 0] }, 'arcs must be a list of 8, got a list of 2'],
    [{ roots: [[0, 1], [1]] }, 'roots[1] must be a list of 2, got a list of 1'],
  ])('refuses %j', (change, message) => {
    expect(() => decodeLabelled({ ...flat, ...change })).toThrow(`decodeLabelled: ${message}`)
  })
})

describe('decodeMinimumRisk', () => {
  it('finds the tree with the most correct heads on average over all trees', () => {
    const models = graphs(4, [[-2, -0.3, 0, 0.5, 1.1, NO]]).filter(({ roots }) => !roots.includes(-1e30))
    fc.assert(
      fc.property(models, fc.boolean(), (graph, singleRoot) => {
        const trees = enumerateTrees(graph, singleRoot)
        fc.pre(trees.length > 0)
        const partition = trees.reduce((total, { score }) => total + Math.exp(score), 0)
        const average = (measure: (heads: number[]) => number) =>
          trees.reduce((total, { heads, score }) => total + (measure(heads) * Math.exp(score)) / partition, 0)
        const correct = (guess: number[]) =>
          average((heads) => heads.filter((head, node) => head === guess[node]).length)
        const marginals = buildGraph(graph.roots.length, (head, node) =>
          average((heads) => Number(heads[node] === head)),
        )
        const { heads, score } = plain(decodeMinimumRisk(marginals, { singleRoot }))
        expect(trees.map((tree) => tree.heads.join())).toContain(heads.join())
        expect(score).toBeCloseTo(correct(heads), 12)
        expect(score).toBeCloseTo(Math.max(...trees.map((tree) => correct(tree.heads))), 12)
      }),
      { ...runs, numRuns: 150 },
    )
  })

  it('takes labelled marginals, and finds the most correct labelled arcs on average', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 3 }), fc.nat(), fc.boolean(), (size, seed, singleRoot) => {
        const random = createRandom(seed)
        const nodes = [...Array(size).keys()]
        const row = () => nodes.map(() => [3 * random(), 3 * random()])
        const scores = { arcs: nodes.map(row), roots: row() }
        const trees = enumerateTrees(
          buildGraph(size, () => 0),
          singleRoot,
        ).flatMap(({ heads }) =>
          Array.from({ length: 2 ** size }, (_, bits) => {
            const labels = nodes.map((node) => (bits >> node) & 1)
            const cells = heads.map((head, node) => (scores.arcs[head] ?? scores.roots)[node][labels[node]])
            return { heads, labels, weight: Math.exp(cells.reduce((sum, score) => sum + score)) }
          }),
        )
        const partition = trees.reduce((total, { weight }) => total + weight, 0)
        const correct = (guess) =>
          trees.reduce((total, { heads, labels, weight }) => {
            const right = nodes.filter(
              (node) => heads[node] === guess.heads[node] && labels[node] === guess.labels[node],
            )
            return total + (right.length * weight) / partition
          }, 0)
        const tree = decodeMinimumRisk(computeMarginals(scores, { singleRoot }), { singleRoot })
        expect(tree.score).toBeCloseTo(correct(tree), 12)
        expect(tree.score).toBeCloseTo(Math.max(...trees.map(correct)), 12)
      }),
      { ...runs, numRuns: 40 },
    )
  })

  it('uses an arc of probability 0 only when it must', () => {
    const marginals = { arcs: [0, 0.9, 0.1, 0], roots: [0, 0.1] }
    expect(plain(decodeMinimumRisk(marginals))).toEqual({ heads: [1, -1], score: 0.2 })
    expect(plain(decodeMinimumRisk(marginals, { required: [[-1, 0]] }))).toEqual({
      heads: [-1, 0],
      score: 0.9,
    })
  })

  it('refuses scores in place of probabilities', () => {
    expect(() => decodeMinimumRisk({ arcs: [0, -0.7, 0, 0], roots: [1, 1] })).toThrow(
      'arcs[0][1] must be a probability, got -0.7',
    )
  })
})
