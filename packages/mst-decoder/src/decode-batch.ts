import { isScore, scoreError, type TreeOptions } from '@sumo/internal/arc-scores'
import { measureBatch, type ScoreBatch } from '@sumo/internal/score-batch'
import { hasConstraints } from './constraints'
import { decodeGraph } from './decode'
import { createGraph, maxNodes, readKind } from './graph'
import { readLabelledGraph, withBestLabels } from './labels'
import type { LabelledTree, Tree } from './types'

/** The best tree and labels of each graph in a padded batch. */
export function decodeBatch(
  batch: ScoreBatch<number | bigint> & { labelCount: number },
  options?: TreeOptions,
): LabelledTree[]
/** The best tree of each graph in a padded batch. Each `heads` has its graph's own length. */
export function decodeBatch(batch: ScoreBatch<number | bigint>, options?: TreeOptions): Tree[]
export function decodeBatch(
  batch: ScoreBatch<number | bigint>,
  options?: TreeOptions,
): (Tree | LabelledTree)[] {
  const kind = readKind('decodeBatch', options)
  if (hasConstraints(options)) {
    throw new RangeError(
      'decodeBatch: required and forbidden belong to one graph; mask arcs with -Infinity instead',
    )
  }
  const { width, lengths } = measureBatch('decodeBatch', batch, maxNodes(kind))
  const { labelCount } = batch
  return lengths.map((size, index) => {
    const caller = `decodeBatch (graph ${index})`
    if (labelCount === undefined) {
      const graph = createGraph(size, kind)
      copyGraph(batch, { width, index, size }, graph.scores)
      return decodeGraph(caller, graph)
    }
    const table = new Float64Array((size + 1) * size * labelCount)
    copyGraph(batch, { width, index, size }, table)
    const scores = {
      roots: table.subarray(0, size * labelCount),
      arcs: table.subarray(size * labelCount),
      labelCount,
    }
    const { graph, labels } = readLabelledGraph(caller, scores, kind)
    return withBestLabels(decodeGraph(caller, graph), labels)
  })
}

/** Checks and copies one graph without its padding, the roots' row first. The diagonal becomes `-Infinity`. */
function copyGraph(
  { arcs, roots, labelCount }: Omit<ScoreBatch, 'lengths'>,
  { width, index, size }: { width: number; index: number; size: number },
  table: Float64Array,
): void {
  const run = labelCount ?? 1
  for (let row = 0; row <= size; row++) {
    const head = row < size ? row : -1
    let at = (head + 1) * size * run
    const list = head < 0 ? roots : arcs
    const start = (head < 0 ? index : index * width + head) * width * run
    for (let cell = 0; cell < size * run; cell++) {
      const isLoop = cell >= head * run && cell < (head + 1) * run
      const score = isLoop ? -Infinity : list[start + cell]
      table[at++] = isScore(score) ? score : refuse(head, cell, score)
    }
  }

  function refuse(head: number, cell: number, score: unknown): never {
    const row = head < 0 ? `roots[${index}]` : `arcs[${index}][${head}]`
    throw scoreError(
      'decodeBatch',
      `${row}[${Math.floor(cell / run)}]${labelCount ? `[${cell % run}]` : ''}`,
      score,
    )
  }
}
