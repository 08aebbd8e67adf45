import { findBestTree } from './best-tree'
import { forbidArc, requireArc } from './constraints'
import { compareSums, type ExactSum } from './exact-sum'
import { type Graph, sumTree } from './graph'
import { Heap } from './heap'
import { ProjectiveRanking } from './projective/ranking'
import { findCheapestSwap } from './runner-up'
import type { Arc } from './types'

/** A set of trees: those of `parent` that have `arc`, or those that lack it. Undefined is the set of all. */
type Part = { arc: Arc; hasArc: boolean; parent: Part } | undefined

/** A part whose best tree, `heads`, is already listed, and whose next tree lacks `arc` and scores `score`. */
interface Candidate {
  part: Part
  heads: Int32Array
  arc: Arc
  score: ExactSum
}

/** The heads of every tree in order of score, each found when it is asked for. */
export function rankTrees(graph: Graph): Generator<Int32Array> {
  return graph.projective ? rankProjectiveTrees(graph) : rankAllTrees(graph)
}

function* rankProjectiveTrees(graph: Graph): Generator<Int32Array> {
  const ranking = new ProjectiveRanking(graph)
  for (let rank = 0, heads = ranking.treeAt(0); heads; heads = ranking.treeAt(++rank)) yield heads
}

/** O(n²) a tree, in both root modes (Camerini, Fratta and Maffioli 1980; Zmigrod, Vieira and Cotterell 2021). */
function* rankAllTrees(whole: Graph): Generator<Int32Array> {
  const best = findBestTree(whole)
  if (best === undefined) return
  yield best

  const graph = { ...whole, scores: whole.scores.slice() }
  const narrowTo = (part: Part): void => {
    graph.scores.set(whole.scores)
    for (let step = part; step; step = step.parent) (step.hasArc ? requireArc : forbidArc)(graph, step.arc)
  }
  const candidates = new Heap<Candidate>((first, second) => compareSums(first.score, second.score) > 0)
  const offer = (part: Part, heads: Int32Array): void => {
    narrowTo(part)
    const swap = findCheapestSwap(graph, heads)
    if (swap)
      candidates.push({ part, heads, arc: swap.arc, score: sumTree(graph, heads).addSum(swap.loss, -1) })
  }

  offer(undefined, best)
  for (let next = candidates.pop(); next; next = candidates.pop()) {
    const without = { arc: next.arc, hasArc: false, parent: next.part }
    narrowTo(without)
    const heads = findBestTree(graph) as Int32Array
    yield heads
    offer(without, heads)
    offer({ ...without, hasArc: true }, next.heads)
  }
}
