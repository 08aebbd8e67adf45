import { type TreeOptions } from '@sumo/internal/arc-scores'
import { describe } from '@sumo/internal/checks'
import type { Random } from '@sumo/internal/random'
import { readGraph, restrictHeads, type Graph } from '../graph'
import { locateScores } from '../input/source'
import { labelShare } from '../labels'
import { solve, solveProjective } from '../solve'
import type { SampledTree, Scores } from '../types'
import { WideSolution } from '../wide/wide-solution'
import { accumulate, createFineRandom, draw } from '../draw'
import { WilsonSampler } from './wilson'

const MAX_SAMPLES = 1_000_000
const MAX_SAMPLED_NODES = 100_000_000

/** Options of `sample`. */
export interface SampleOptions extends TreeOptions {
  /** A whole number; the same seed gives the same trees. Default: a different one for each call. */
  seed?: number
}

/** Draws `count` independent trees, each with exactly its probability. */
export function sample(scores: Scores, count: number, options?: SampleOptions): SampledTree[] {
  const source = locateScores('sample', scores)
  const graph = readGraph(source, options)
  const { size, labelCount } = graph
  const most = Math.min(MAX_SAMPLES, Math.floor(MAX_SAMPLED_NODES / size))
  if (!Number.isInteger(count) || count < 0 || count > most) {
    throw new RangeError(`sample: count must be a whole number from 0 to ${most}, got ${describe(count)}`)
  }
  const { seed = Math.floor(Math.random() * 2 ** 52) } = options ?? {}
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`sample: seed must be a whole number, got ${describe(seed)}`)
  const random = createFineRandom(seed)
  const drawHeads = createHeadSampler(graph, random)
  const drawLabel = (head: number, node: number): number =>
    draw(
      accumulate(labelCount, (label) => labelShare(graph, head * size + node, label)),
      random,
    )
  return Array.from({ length: count }, () => {
    const drawn = drawHeads()
    const heads = drawn.map((head) => (head === size ? -1 : head))
    return source.labelCount === undefined ? { heads } : { heads, labels: drawn.map(drawLabel) }
  })
}

/** Head n is the root. */
function createHeadSampler(graph: Graph, random: Random): () => Int32Array {
  if (graph.projective) {
    const solution = solveProjective(graph)
    return () => solution.sample(random)
  }
  const { size } = graph
  const marginals = solve(graph).marginals()
  const rootTotals = accumulate(size, (node) => marginals[size * size + node])
  const wilson = new WilsonSampler(graph)
  let walkCredit = 2

  const drawGiven = (root: number | undefined): Int32Array => {
    const walked = walkCredit > 0 ? wilson.sample(root, random) : undefined
    walkCredit += walked ? 1 : -1
    if (walked) return walked
    const given = root === undefined ? graph : restrictHeads(graph, root, (head) => head === size)
    return new WideSolution(given).sample(random)
  }
  if (size === 0 || rootTotals[size - 1] >= 2) return () => drawGiven(undefined)

  // Walks are slow to find weak roots, so one is drawn first, by its marginal. That favours a tree by its
  // number of roots, which the rejection undoes, in fewer than two rounds on average.
  return () => {
    for (;;) {
      const heads = drawGiven(draw(rootTotals, random))
      const rootCount = heads.reduce((total, head) => total + Number(head === size), 0)
      if (random() * rootCount < 1) return heads
    }
  }
}
