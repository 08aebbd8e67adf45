import { describe, isList, toNumbers } from './checks'
import { checkLabelCount } from './labelled-scores'

/** Graphs padded to one width, as a tensor library holds them. Padding is never read. */
export interface ScoreBatch<Length extends number | bigint = number> {
  /** One flat row-major array of shape [graphs, width, width]: graph, head, dependent. */
  arcs: ArrayLike<number>
  /** One flat array of shape [graphs, width]. */
  roots: ArrayLike<number>
  /** The number of real nodes in each graph, from 0 to the width. */
  lengths: ArrayLike<Length>
  /** If given, `arcs` and `roots` each have a last dimension of this many labels. */
  labelCount?: number
}

/** Checks the shape and the lengths of `batch`, though not its scores. */
export function measureBatch(
  caller: string,
  batch: ScoreBatch<number | bigint>,
  maxNodes: number,
): { width: number; lengths: number[] } {
  if (!isList(batch?.arcs) || !isList(batch.roots) || !isList(batch.lengths)) {
    throw new TypeError(
      `${caller}: expected { arcs, roots, lengths }, all flat arrays, got ${describe(batch)}`,
    )
  }
  if (isList(batch.arcs[0]) || isList(batch.roots[0])) {
    throw new TypeError(`${caller}: a batch's arcs and roots must be flat`)
  }
  const { labelCount = 1 } = batch
  checkLabelCount(caller, labelCount)
  const [arcs, roots] = (['arcs', 'roots'] as const).map((name) => {
    if (batch[name].length % labelCount === 0) return batch[name].length / labelCount
    throw new RangeError(
      `${caller}: ${name} must hold runs of ${labelCount} labels, got ${describe(batch[name])}`,
    )
  })
  const lengths = Array.from(toNumbers(batch.lengths))
  const width = roots === 0 ? 0 : roots / lengths.length
  if (!Number.isInteger(width) || arcs !== roots * width) {
    throw new RangeError(
      `${caller}: ${arcs} arcs and ${roots} roots are not flat arrays of ` +
        `[${lengths.length}, width, width] and [${lengths.length}, width]`,
    )
  }
  const longest = Math.min(width, maxNodes)
  lengths.forEach((length, graph) => {
    if (Number.isInteger(length) && length >= 0 && length <= longest) return
    throw new RangeError(
      `${caller}: lengths[${graph}] must be a whole number from 0 to ${longest}, got ${describe(length)}`,
    )
  })
  return { width, lengths }
}
