import { type ArcScores, hasLabels, type TreeKind } from '@sumo/internal/arc-scores'
import { isList } from '@sumo/internal/checks'
import { countLabelled, forEachLabelledArc, type LabelledArcScores } from '@sumo/internal/labelled-scores'
import { createGraph, type Graph, maxNodes, readGraph } from './graph'
import type { LabelledTree, Tree } from './types'

/** The labels of a graph whose own scores are those of each arc's best label. */
export interface Labels {
  count: number
  /** The best label of each of a tree's arcs; of equals, the lowest. */
  best(heads: Int32Array): Int32Array
  /** The caller's scores for the labels of one arc. */
  scores(head: number, dependent: number): number[]
}

/** Checks the scores and copies each arc's best. */
export function readLabelledGraph(
  caller: string,
  input: LabelledArcScores,
  kind: TreeKind,
): { graph: Graph; labels: Labels } {
  const shape = countLabelled(caller, input, maxNodes(kind))
  const { size, labelCount } = shape
  const graph = createGraph(size, kind)
  graph.scores.fill(-Infinity)
  forEachLabelledArc(caller, input, shape, (head, dependent, values, start) => {
    let best = values[start]
    for (let label = 1; label < labelCount; label++)
      if (values[start + label] > best) best = values[start + label]
    graph.scores[(head + 1) * size + dependent] = best
  })
  const scores = (head: number, dependent: number): number[] => labelScoresOf(input, shape, head, dependent)
  const bestOf = (values: number[]): number =>
    values.reduce((best, value, label) => (value > values[best] ? label : best), 0)
  const best = (heads: Int32Array): Int32Array => heads.map((head, node) => bestOf(scores(head, node)))
  return { graph, labels: { count: labelCount, best, scores } }
}

/** Reads scores with labels or without. */
export function readAnyGraph(
  caller: string,
  input: ArcScores | LabelledArcScores,
  kind: TreeKind,
): { graph: Graph; labels?: Labels } {
  return hasLabels(input)
    ? readLabelledGraph(caller, input as LabelledArcScores, kind)
    : { graph: readGraph(caller, input as ArcScores, kind) }
}

export function withBestLabels(tree: Tree, labels: Labels | undefined): Tree | LabelledTree {
  return labels ? { heads: tree.heads, labels: labels.best(tree.heads), score: tree.score } : tree
}

function labelScoresOf(
  { arcs, roots }: LabelledArcScores,
  { size, labelCount }: { size: number; labelCount: number },
  head: number,
  dependent: number,
): number[] {
  const list = head < 0 ? roots : arcs
  if (isList(list[0]))
    return Array.from(((head < 0 ? roots : arcs[head]) as ArrayLike<ArrayLike<number>>)[dependent])
  const start = (Math.max(head, 0) * size + dependent) * labelCount
  const values: number[] = []
  for (let label = 0; label < labelCount; label++) values.push(list[start + label] as number)
  return values
}
