import { type ArcScores } from '@sumo/internal/arc-scores'
import { describe } from '@sumo/internal/checks'
import { forbidArc, requireArc } from './constraints'
import { decodeGraph } from './decode'
import { compareSums, type ExactSum } from './exact-sum'
import { readGraph, sumTree } from './graph'
import { Heap } from './heap'
import { findCheapestSwap } from './runner-up'
import type { Arc, DecodeOptions, Tree } from './types'

const MAX_TREES = 1_000_000

/** A set of trees: those of `parent` that have `arc`, or those that lack it. Undefined is the set of all. */
type Part = { arc: Arc; hasArc: boolean; parent: Part } | undefined

/** A part whose best tree, `heads`, is already listed, and whose next tree lacks `arc` and scores `score`. */
interface Candidate {
  part: Part
  heads: Int32Array
  arc: Arc
  score: ExactSum
}

/**
 * The `k` highest-scoring trees, best first, or all of them if there are fewer. Exact in both root modes, in
 * O(k·n²) time (Camerini, Fratta and Maffioli 1980; Zmigrod, Vieira and Cotterell 2021).
 * The first is the tree that `decode` returns, and a larger `k` only lengthens the list.
 */
export function decodeTopK(
  scores: ArcScores,
  k: number,
  options?: Omit<DecodeOptions, 'projective'>,
): Tree[] {
  const caller = 'decodeTopK'
  if (!(Number.isInteger(k) || k === Infinity) || k < 0) {
    throw new RangeError(`${caller}: k must be a whole number, zero or more, got ${describe(k)}`)
  }
  const whole = readGraph(caller, scores, options)
  if (whole.projective) throw new RangeError(`${caller}: there is no projective mode`)
  const { size } = whole
  const cayleyCount = (whole.singleRoot ? size : size + 1) ** Math.max(size - 1, 0)
  if (Math.min(k, cayleyCount) > MAX_TREES) {
    throw new RangeError(`${caller}: k = ${k} is past the limit of ${MAX_TREES} trees`)
  }
  const trees = [decodeGraph(caller, whole, options)]
  if (k <= 1) return trees.slice(0, k)

  const wholeScores = whole.scores.subarray(0, (size + 1) * size)
  const graph = { ...whole, scores: wholeScores.slice() }
  const narrowTo = (part: Part): void => {
    graph.scores.set(wholeScores)
    for (let step = part; step; step = step.parent) (step.hasArc ? requireArc : forbidArc)(graph, step.arc)
  }
  const candidates = new Heap<Candidate>((first, second) => compareSums(first.score, second.score) > 0)
  const offer = (part: Part, heads: Int32Array): void => {
    narrowTo(part)
    const swap = findCheapestSwap(graph, heads)
    if (swap)
      candidates.push({ part, heads, arc: swap.arc, score: sumTree(graph, heads).addSum(swap.loss, -1) })
  }

  offer(undefined, trees[0].heads)
  for (let next = candidates.pop(); next; next = candidates.pop()) {
    const without = { arc: next.arc, hasArc: false, parent: next.part }
    narrowTo(without)
    const tree = decodeGraph(caller, graph)
    if (trees.push(tree) === k) break
    offer(without, tree.heads)
    offer({ ...without, hasArc: true }, next.heads)
  }
  return trees
}
