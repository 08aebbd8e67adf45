import type { TreeOptions } from '@sumo/internal/arc-scores'
import { checkListLength } from '@sumo/internal/checks'
import { pullBack } from './distribution'
import { readLoneGraph } from './graph'
import { locateBatch } from './input/source'
import { readScores, splitTable, writeTable } from './input/tables'
import { labelledMarginals } from './labels'
import { solve } from './solve'
import type { ArcTable, ScoreBatch } from './types'

/** What `batchMarginals` returns. */
export interface BatchMarginals extends ArcTable {
  logPartitions: Float64Array
}

function zerosLike({ arcs, roots }: ScoreBatch): ArcTable {
  return { arcs: new Float64Array(arcs.length), roots: new Float64Array(roots.length) }
}

/** `marginals` for each graph of a padded batch, in the batch's own layout, with zeros in the padding. */
export function batchMarginals(batch: ScoreBatch, options?: TreeOptions): BatchMarginals {
  const sources = locateBatch('batchMarginals', batch)
  const results = { ...zerosLike(batch), logPartitions: new Float64Array(sources.length) }
  for (const source of sources) {
    const graph = readLoneGraph(source, options)
    const solution = solve(graph)
    writeTable(labelledMarginals(graph, solution), source, results)
    results.logPartitions[source.index] = solution.logPartition()
  }
  return results
}

/** `marginalsVjp` for each graph of a padded batch. The cotangent and the result have the batch's layout. */
export function batchMarginalsVjp(
  batch: ScoreBatch,
  cotangent: Pick<ScoreBatch, 'arcs' | 'roots'>,
  options?: TreeOptions,
): ArcTable {
  const sources = locateBatch('batchMarginalsVjp', batch)
  const { arcs, roots } = { ...cotangent }
  checkListLength('batchMarginalsVjp: cotangent', 'arcs', arcs, batch.arcs.length)
  checkListLength('batchMarginalsVjp: cotangent', 'roots', roots, batch.roots.length)
  const results = zerosLike(batch)
  for (const source of sources) {
    const gradient = pullBack(
      source,
      { ...source, caller: `${source.caller}: cotangent`, arcs, roots },
      options,
    )
    writeTable(gradient, source, results)
  }
  return results
}

/** The graphs of a batch without their padding, as scores that every other function takes. */
export function splitBatch(batch: ScoreBatch): (ArcTable & { labelCount?: number })[] {
  return locateBatch('splitBatch', batch).map((source) => {
    const { size, labelCount } = source
    const scores = splitTable(readScores(source), size)
    return labelCount === undefined ? scores : { ...scores, labelCount }
  })
}
