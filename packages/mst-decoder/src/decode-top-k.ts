import type { ArcScores } from '@sumo/internal/arc-scores'
import { describe } from '@sumo/internal/checks'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'
import { constrain } from './constraints'
import { explainNoTree } from './decode'
import { type Graph, readKind, scoreTree } from './graph'
import { rankLabellings } from './label-ranking'
import { readAnyGraph } from './labels'
import { rankTrees } from './ranking'
import type { DecodeOptions, LabelledTree, ScoresWithLabels, Tree } from './types'

const MAX_TREES = 1_000_000

/** The `k` highest-scoring labelled trees. Two may have the same heads, and differ only in their labels. */
export function decodeTopK(scores: ScoresWithLabels, k: number, options?: DecodeOptions): LabelledTree[]
/**
 * The `k` highest-scoring trees, best first, or all of them if there are fewer. Exact in every mode.
 * The first is the tree that `decode` returns, and a larger `k` only lengthens the list.
 */
export function decodeTopK(scores: ArcScores | LabelledArcScores, k: number, options?: DecodeOptions): Tree[]
export function decodeTopK(
  scores: ArcScores | LabelledArcScores,
  k: number,
  options?: DecodeOptions,
): Tree[] {
  const caller = 'decodeTopK'
  if (!(Number.isInteger(k) || k === Infinity) || k < 0) {
    throw new RangeError(`${caller}: k must be a whole number, zero or more, got ${describe(k)}`)
  }
  const { graph, labels } = readAnyGraph(caller, scores, readKind(caller, options))
  if (Math.min(k, countTrees(graph) * (labels?.count ?? 1) ** graph.size) > MAX_TREES) {
    throw new RangeError(`${caller}: k = ${k} is past the limit of ${MAX_TREES} trees`)
  }
  constrain(caller, graph, options)
  const trees: Tree[] = []
  for (const tree of labels ? rankLabellings(rankTrees(graph), labels) : withScores(graph)) {
    if (trees.push(tree) >= k) break
  }
  if (trees.length === 0) throw explainNoTree(caller, graph)
  return trees.slice(0, k)
}

function* withScores(graph: Graph): Generator<Tree> {
  for (const heads of rankTrees(graph)) yield { heads, score: scoreTree(graph, heads) }
}

/** How many trees a complete graph has: Cayley's count, or C(3n, n) / (2n + 1) and C(3n − 2, n − 1) / n. */
function countTrees({ size, singleRoot, projective }: Graph): number {
  if (!projective || size === 0) return (singleRoot ? size : size + 1) ** Math.max(size - 1, 0)
  const [top, bottom] = singleRoot ? [3 * size - 2, size - 1] : [3 * size, size]
  let count = 1 / (singleRoot ? size : 2 * size + 1)
  for (let index = 0; index < bottom; index++) count *= (top - index) / (index + 1)
  return count
}
