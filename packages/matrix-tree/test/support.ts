import { createRandom, randomNormal } from '@sumo/internal/random'
import { buildGraph, enumerateTrees, hasNoCrossing } from '@sumo/internal/testing/trees'
import { setEngine, type TreeOptions } from '@sumo/matrix-tree'
import fc from 'fast-check'
import { beforeAll, describe, expect } from 'vitest'

/** Runs a suite once on each engine. */
export function onBothEngines(suite: () => void) {
  describe.each(['wasm', 'js'] as const)('on %s', (engine) => {
    beforeAll(() => setEngine(engine))
    suite()
  })
}

export const TREE_KINDS = [false, true].flatMap((projective) =>
  [false, true].map((singleRoot) => ({ singleRoot, projective })),
)

export const flatten = ({ arcs, roots }) => [...arcs, ...roots].flat(2) as number[]

/** Within `tolerance` of each expected value, or of that fraction of it where it is above 1. */
export function expectClose(
  actual: number | ArrayLike<number>,
  expected: number | ArrayLike<number>,
  tolerance = 1e-11,
) {
  const [found, wanted] = [actual, expected].map((value) =>
    typeof value === 'number' ? [value] : Array.from(value),
  )
  if (found.length !== wanted.length) expect.fail(`${found.length} values, not ${wanted.length}`)
  wanted.forEach((value, index) => {
    const isClose =
      Number.isFinite(value) && Math.abs(found[index] - value) <= tolerance * Math.max(1, Math.abs(value))
    if (!isClose && found[index] !== value) expect.fail(`value ${index} is ${found[index]}, not ${value}`)
  })
}

export function normalGraph(size: number, spread: number, seed = 1) {
  const random = createRandom(seed)
  return buildGraph(size, () => spread * randomNormal(random))
}

export interface FlatScores {
  arcs: number[]
  roots: number[]
  labelCount?: number
}

const SCALES = [0, 40, 400, 750, 8e5, 1e9, 1e13, 1e18, 1e30, 3.4028234663852886e38, 1e300, Number.MAX_VALUE]

/** Scores near a few levels of any size and sign, so that huge ones tie and small differences decide. */
function scoresOfShape(size: number, labelCount: number | undefined): fc.Arbitrary<FlatScores> {
  const level = fc.constantFrom(-Infinity, ...SCALES, ...SCALES.map((scale) => -scale))
  return fc
    .tuple(fc.array(level, { maxLength: 3 }), fc.boolean(), fc.integer())
    .map(([levels, hasZero, seed]) => {
      const random = createRandom(seed)
      const pick = (choices: number[]) => choices[Math.floor(random() * choices.length)] ?? 0
      const draw = (count: number, choices: number[]) =>
        Array.from({ length: count * (labelCount ?? 1) }, () => pick(choices) + 2 * randomNormal(random))
      const arcLevels = hasZero ? [0, 0, ...levels] : levels
      return {
        arcs: draw(size * size, arcLevels),
        roots: draw(size, random() < 0.5 ? arcLevels : levels),
        labelCount,
      }
    })
}

const shapes = fc.constantFrom<[number, number?]>(
  [1],
  [2],
  [3],
  [3],
  [4],
  [4],
  [5],
  [1, 2],
  [2, 3],
  [3, 1],
  [3, 2],
)

/** Checks a property of two unrelated graphs of one shape, and a seed for whatever else it needs. */
export function forAllScores(
  property: (given: { p: FlatScores; q: FlatScores; options: TreeOptions; seed: number }) => void,
) {
  const cases = shapes.chain(([size, labelCount]) => {
    const scores = scoresOfShape(size, labelCount)
    return fc.record({
      p: scores,
      q: scores,
      options: fc.record({ singleRoot: fc.boolean(), projective: fc.boolean() }),
      seed: fc.integer(),
    })
  })
  fc.assert(
    fc.property(cases, (given) => void property(given)),
    { seed: 2019, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
  )
}

const exact = (score: number) =>
  Math.abs(score) < 1e20 ? BigInt(Math.round(score * 2 ** 60)) : BigInt(score) << 60n
const rounded = (sum: bigint) => Number(sum / 2n ** 60n) + Number(sum % 2n ** 60n) / 2 ** 60

/** The whole distribution, from every tree's score summed with no rounding. `cells` index `flatten(scores)`. */
export function bruteForce(scores: FlatScores, { singleRoot, projective }: TreeOptions) {
  const { labelCount = 1 } = scores
  const size = scores.roots.length / labelCount
  const values = flatten(scores)
  const exactValues = values.map((value) => (value > -Infinity ? exact(value) : 0n))
  const scored = enumerateTrees(
    buildGraph(size, () => 0),
    singleRoot,
  )
    .filter(({ heads }) => !projective || hasNoCrossing(heads))
    .flatMap(({ heads }) =>
      Array.from({ length: labelCount ** size }, (_, code) => {
        const labels = heads.map((_, node) => Math.floor(code / labelCount ** node) % labelCount)
        const cells = heads.map(
          (head, node) => ((head < 0 ? size : head) * size + node) * labelCount + labels[node],
        )
        return { heads, labels, cells, score: cells.reduce((sum, cell) => sum + exactValues[cell], 0n) }
      }),
    )
    .filter(({ cells }) => cells.every((cell) => values[cell] > -Infinity))
  if (scored.length === 0) return undefined
  const best = scored.reduce((most, { score }) => (score > most ? score : most), scored[0].score)
  const logTotal = Math.log(scored.reduce((sum, { score }) => sum + Math.exp(rounded(score - best)), 0))
  const trees = scored.map((tree) => {
    const logProbability = rounded(tree.score - best) - logTotal
    return { ...tree, logProbability, probability: Math.exp(logProbability) }
  })
  const mean = (value: (tree: (typeof trees)[number]) => number) =>
    trees.reduce((sum, tree) => (tree.probability > 0 ? sum + tree.probability * value(tree) : sum), 0)
  const marginals = values.map(() => 0)
  for (const { cells, probability } of trees) for (const cell of cells) marginals[cell] += probability
  return { trees, mean, marginals, logPartition: rounded(best) + logTotal }
}

/** Standard normal values in the shape of `scores`. */
export function normalLike(scores: { arcs: ArrayLike<unknown>; roots: ArrayLike<unknown> }, seed: number) {
  const random = createRandom(seed)
  const draw = (list: ArrayLike<unknown>) =>
    Array.from(list)
      .flat(2)
      .map(() => randomNormal(random))
  return { arcs: draw(scores.arcs), roots: draw(scores.roots) }
}
