import type { TreeOptions } from '@sumo/internal/arc-scores'
import { checkListLength } from '@sumo/internal/checks'
import type { ScoreBatch } from '@sumo/internal/score-batch'
import { findMarginals, pullBack } from './distribution'
import { readSettings, type Settings } from './graph'
import { locateBatch } from './input/source'
import { readScores, splitTable, writeTable } from './input/tables'
import type { ArcTable, Precision, PrecisionOptions, Table, TableOf } from './types'

/** What `batchMarginals` returns. */
export interface BatchMarginals<Values extends Table = Float64Array> extends ArcTable<Values> {
  logPartitions: Values
  /** The size of the last dimension, if the scores have labels. */
  labelCount?: number
}

function zeros(length: number, { precision }: Settings): Table {
  return precision === 'float32' ? new Float32Array(length) : new Float64Array(length)
}

function zerosLike({ arcs, roots }: Pick<ScoreBatch, 'arcs' | 'roots'>, settings: Settings): ArcTable<Table> {
  return { arcs: zeros(arcs.length, settings), roots: zeros(roots.length, settings) }
}

/** `batchMarginals` in a chosen precision. */
export function batchMarginals<Chosen extends Precision>(
  batch: ScoreBatch<number | bigint>,
  options: PrecisionOptions<Chosen>,
): BatchMarginals<TableOf<Chosen>>
/** `marginals` for each graph of a padded batch, in the batch's own layout, with zeros in the padding. */
export function batchMarginals(batch: ScoreBatch<number | bigint>, options?: TreeOptions): BatchMarginals
export function batchMarginals(
  batch: ScoreBatch<number | bigint>,
  options?: TreeOptions,
): BatchMarginals<Table> {
  const sources = locateBatch('batchMarginals', batch)
  const settings = readSettings('batchMarginals', options)
  const results = { ...zerosLike(batch, settings), logPartitions: zeros(sources.length, settings) }
  for (const source of sources) {
    const { table, logPartition } = findMarginals(source, settings)
    writeTable(table, source, results)
    results.logPartitions[source.index] = logPartition
  }
  return batch.labelCount === undefined ? results : { ...results, labelCount: batch.labelCount }
}

/** `batchMarginalsVjp` in a chosen precision. */
export function batchMarginalsVjp<Chosen extends Precision>(
  batch: ScoreBatch<number | bigint>,
  cotangent: Pick<ScoreBatch, 'arcs' | 'roots'>,
  options: PrecisionOptions<Chosen>,
): ArcTable<TableOf<Chosen>>
/** `marginalsVjp` for each graph of a padded batch. The cotangent and the result have the batch's layout. */
export function batchMarginalsVjp(
  batch: ScoreBatch<number | bigint>,
  cotangent: Pick<ScoreBatch, 'arcs' | 'roots'>,
  options?: TreeOptions,
): ArcTable
export function batchMarginalsVjp(
  batch: ScoreBatch<number | bigint>,
  cotangent: Pick<ScoreBatch, 'arcs' | 'roots'>,
  options?: TreeOptions,
): ArcTable<Table> {
  const settings = readSettings('batchMarginalsVjp', options)
  const sources = locateBatch('batchMarginalsVjp', batch)
  const { arcs, roots } = { ...cotangent }
  checkListLength('batchMarginalsVjp: cotangent', 'arcs', arcs, batch.arcs.length)
  checkListLength('batchMarginalsVjp: cotangent', 'roots', roots, batch.roots.length)
  const results = zerosLike(batch, settings)
  for (const source of sources) {
    const gradient = pullBack(
      source,
      { ...source, caller: `${source.caller}: cotangent`, arcs, roots },
      settings,
    )
    writeTable(gradient, source, results)
  }
  return results
}

/** The graphs of a batch without their padding, as scores that every other function takes. */
export function splitBatch(batch: ScoreBatch<number | bigint>): (ArcTable & { labelCount?: number })[] {
  return locateBatch('splitBatch', batch).map((source) => {
    const { size, labelCount } = source
    const scores = splitTable(readScores(source), size)
    return labelCount === undefined ? scores : { ...scores, labelCount }
  })
}
