import { isList } from '@sumo/internal/checks'
import { constrain, logProbability, marginals, splitBatch, type Choices } from '@sumo/matrix-tree'
import { customGrad, tensor1d, type Tensor1D, type Tensor2D, type Tensor3D } from '@tensorflow/tfjs-core'
import { describeTensor, readBatch, runAs, toTensors, type TreeLayerOptions } from './tensors'

/** Each graph's heads, without any padding. */
function readHeads(heads: Tensor2D | readonly Choices[], lengths: ArrayLike<number>): Choices[] {
  const rows = (heads as Tensor2D)?.rank === 2 ? (heads as Tensor2D).arraySync() : heads
  if (!Array.isArray(rows) || rows.length !== lengths.length) {
    const given = describeTensor(heads as Tensor2D)
    throw new RangeError(
      `treeCrfLoss: heads must have a row for each of ${lengths.length} graphs, got ${given}`,
    )
  }
  return rows.map((row: Choices, index) => (isList(row) ? Array.from(row).slice(0, lengths[index]) : row))
}

/**
 * Each graph's negative log-likelihood, of shape [batch], with an exact gradient. `heads` has a row for each
 * graph, padded or not, with -1 for a root. In plain arrays a head may also be `null` or a list of candidates,
 * and the loss is then that of all trees that agree.
 */
export function treeCrfLoss(
  arcs: Tensor3D,
  roots: Tensor2D,
  heads: Tensor2D | readonly Choices[],
  options?: TreeLayerOptions,
): Tensor1D {
  const batch = readBatch('treeCrfLoss', arcs, roots, options)
  const graphs = runAs('treeCrfLoss', () => splitBatch(batch))
  const annotations = readHeads(heads, batch.lengths)
  const losses = graphs.map((scores, index) => {
    const caller = `treeCrfLoss (graph ${index})`
    const loss = 0 - runAs(caller, () => logProbability(scores, annotations[index], options))
    if (loss === Infinity) throw new RangeError(`${caller}: no allowed tree agrees with its heads`)
    return loss
  })
  const { singleRoot } = options ?? {}
  const gradFunc = (upstream: Tensor1D): [Tensor3D, Tensor2D] => {
    const width = roots.shape[1]
    const gradient = { arcs: new Float64Array(arcs.size), roots: new Float64Array(roots.size) }
    upstream.dataSync().forEach((factor, index) => {
      const size = batch.lengths[index]
      const all = marginals(graphs[index], { singleRoot })
      const agreeing = marginals(constrain(graphs[index], annotations[index]), { singleRoot })
      for (let head = 0, arc = 0; head < size; head++) {
        const row = index * width + head
        gradient.roots[row] = factor * (all.roots[head] - agreeing.roots[head])
        for (let node = 0; node < size; node++, arc++) {
          gradient.arcs[row * width + node] = factor * (all.arcs[arc] - agreeing.arcs[arc])
        }
      }
    })
    return toTensors(gradient, roots.shape)
  }
  return customGrad(() => ({ value: tensor1d(losses), gradFunc }))(arcs, roots)
}
