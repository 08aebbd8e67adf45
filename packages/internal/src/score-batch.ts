import { isScore, scoreError } from './arc-scores'
import { describe, isList } from './checks'

/** Graphs padded to one width, as a tensor library holds them. Padding is never read. */
export interface ScoreBatch {
  /** One flat row-major array of shape [graphs, width, width]: graph, head, dependent. */
  arcs: ArrayLike<number>
  /** One flat array of shape [graphs, width]. */
  roots: ArrayLike<number>
  /** The number of real nodes in each graph, from 0 to the width. */
  lengths: ArrayLike<number>
}

/** Checks the shape and the lengths of `batch`, though not its scores, and returns its width. */
export function measureBatch(caller: string, batch: ScoreBatch, maxNodes: number): number {
  if (!isList(batch?.arcs) || !isList(batch.roots) || !isList(batch.lengths)) {
    throw new TypeError(
      `${caller}: expected { arcs, roots, lengths }, all flat arrays, got ${describe(batch)}`,
    )
  }
  const { arcs, roots, lengths } = batch
  const width = roots.length === 0 ? 0 : roots.length / lengths.length
  if (!Number.isInteger(width) || arcs.length !== roots.length * width) {
    throw new RangeError(
      `${caller}: ${arcs.length} arcs and ${roots.length} roots are not flat arrays of ` +
        `[${lengths.length}, width, width] and [${lengths.length}, width]`,
    )
  }
  const longest = Math.min(width, maxNodes)
  for (let graph = 0; graph < lengths.length; graph++) {
    const length = lengths[graph]
    if (Number.isInteger(length) && length >= 0 && length <= longest) continue
    throw new RangeError(
      `${caller}: lengths[${graph}] must be a whole number from 0 to ${longest}, got ${describe(length)}`,
    )
  }
  return width
}

/** `copyScores` for one graph of a batch that passed `measureBatch`: the copy has no padding. */
export function copyFromBatch(
  caller: string,
  batch: ScoreBatch,
  graph: number,
  arcs: Float64Array,
  roots: Float64Array,
): void {
  const width = batch.roots.length / batch.lengths.length
  const size = batch.lengths[graph]
  for (let head = 0; head < size; head++) {
    const row = graph * width + head
    for (let dependent = 0; dependent < size; dependent++) {
      const score = dependent === head ? -Infinity : batch.arcs[row * width + dependent]
      if (!isScore(score)) throw scoreError(caller, `arcs[${graph}][${head}][${dependent}]`, score)
      arcs[head * size + dependent] = score
    }
    if (!isScore(batch.roots[row])) throw scoreError(caller, `roots[${graph}][${head}]`, batch.roots[row])
    roots[head] = batch.roots[row]
  }
}
