import { createRandom } from '@sumo/internal/random'
import {
  constrain,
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
import { bruteForce, expectClose, flatten, forAllScores, normalLike, onBothEngines } from './support'

const total = (values: number[], cells: number[]) => cells.reduce((sum, cell) => sum + values[cell], 0)

onBothEngines(() => {
  test('marginals, the log partition and entropy match enumeration at any scale', () => {
    forAllScores(({ p, options }) => {
      const truth = bruteForce(p, options)
      if (!truth) return expect(() => marginals(p, options)).toThrow(/^marginals: no tree exists/)
      const result = marginals(p, options)
      expectClose(flatten(result), truth.marginals)
      expectClose([result.logPartition, logPartition(p, options)], [truth.logPartition, truth.logPartition])
      expectClose(
        entropy(p, options),
        truth.mean((tree) => -tree.logProbability),
      )
    })
  })

  test('the vector-Jacobian product is the covariance of the arcs with the cotangent', () => {
    forAllScores(({ p, options, seed }) => {
      const truth = bruteForce(p, options)
      if (!truth) return
      const cotangent = normalLike(p, seed)
      const values = flatten(cotangent)
      const mean = truth.mean(({ cells }) => total(values, cells))
      const covariances = values.map(() => 0)
      for (const { cells, probability } of truth.trees) {
        for (const cell of cells) covariances[cell] += probability * (total(values, cells) - mean)
      }
      expectClose(flatten(marginalsVjp(p, cotangent, options)), covariances)
    })
  })

  test('expectations match, for small features and for huge ones on unlikely arcs', () => {
    forAllScores(({ p, q, options, seed }) => {
      const truth = bruteForce(p, options)
      if (!truth) return
      const magnitudes = (scores: number[]) => scores.map((score) => Math.min(Math.abs(score), 1e300))
      const features = [normalLike(p, seed), { arcs: magnitudes(q.arcs), roots: magnitudes(q.roots) }]
      const expected = features.map(flatten).map((values) => truth.mean(({ cells }) => total(values, cells)))
      expectClose(expectation(p, features, options), expected, 1e-9)
      expectClose(expectation(p, features[0], options), expected[0])
    })
  })

  test.each([
    ['unrelated', (_: number, other: number) => other],
    ['nearby', (score: number, other: number) => score + Math.sin(Math.max(other, -1e3))],
    ['partly shared', (score: number, other: number) => (Math.abs(other) < 10 ? score : other)],
  ])('cross-entropy and KL match for %s scores', (_, blend) => {
    forAllScores(({ p, q: other, options }) => {
      const mix = (part: 'arcs' | 'roots') => p[part].map((score, cell) => blend(score, other[part][cell]))
      const q = { ...p, arcs: mix('arcs'), roots: mix('roots') }
      const [truth, model] = [bruteForce(p, options), bruteForce(q, options)]
      if (!truth || !model) return expect(() => crossEntropy(p, q, options)).toThrow(/: [pq]: no tree exists/)
      const surprises = new Map(model.trees.map((tree) => [String(tree.cells), -tree.logProbability]))
      const isCovered = truth.trees.every(({ cells }) => surprises.has(String(cells)))
      const expected = isCovered ? truth.mean(({ cells }) => surprises.get(String(cells))!) : Infinity
      // The enumeration itself overflows on a tree that lies 1.8e308 below the best.
      if (isCovered && expected === Infinity) return
      expectClose(crossEntropy(p, q, options), expected, 1e-9)
      expectClose(klDivergence(p, q, options), expected + truth.mean((tree) => tree.logProbability), 1e-9)
    })
  })

  test('whole trees and partial annotations get their probability, and condition the marginals', () => {
    forAllScores(({ p, options, seed }) => {
      const truth = bruteForce(p, options)
      if (!truth) return
      const random = createRandom(seed)
      const [tree, other] = [0, 1].map(() => truth.trees[Math.floor(random() * truth.trees.length)])
      expectClose(logProbability(p, tree, options), tree.logProbability)

      const blur = (part: 'heads' | 'labels') =>
        tree[part].map((value, node) => [value, null, [value, other[part][node]]][Math.floor(3 * random())])
      const annotation = { heads: blur('heads'), labels: blur('labels') }
      const agrees = (values: number[], choices) =>
        values.every((value, node) => choices[node] === null || [choices[node]].flat().includes(value))
      const agreeing = truth.trees.filter(
        ({ heads, labels }) => agrees(heads, annotation.heads) && agrees(labels, annotation.labels),
      )
      const best = Math.max(...agreeing.map((tree) => tree.logProbability))
      if (best === -Infinity) return
      const expected =
        best + Math.log(agreeing.reduce((sum, tree) => sum + Math.exp(tree.logProbability - best), 0))
      expectClose(logProbability(p, annotation, options), expected)

      const { arcs, roots } = constrain(p, annotation)
      const conditional = bruteForce({ ...p, arcs: [...arcs], roots: [...roots] }, options)!
      expect(conditional.trees.map(({ cells }) => String(cells))).toEqual(
        agreeing.map(({ cells }) => String(cells)),
      )
      expectClose(flatten(marginals(constrain(p, annotation), options)), conditional.marginals)
    })
  })

  test('no sample is a tree that should never come up', () => {
    forAllScores(({ p, options, seed }) => {
      const truth = bruteForce(p, options)
      if (!truth) return
      const likely = truth.trees
        .filter((tree) => tree.probability > 1e-12)
        .map((tree) => `${tree.heads} ${tree.labels}`)
      for (const { heads, labels = heads.map(() => 0) } of sample(p, 5, { ...options, seed })) {
        expect(likely.includes(`${heads} ${labels}`)).toBe(true)
      }
    })
  })
})
