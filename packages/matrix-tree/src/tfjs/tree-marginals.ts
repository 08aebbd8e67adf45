import { batchMarginals, batchMarginalsVjp } from '@sumo/matrix-tree'
import {
  customGrad,
  reshape,
  slice,
  tensor1d,
  tidy,
  type Tensor,
  type Tensor1D,
  type Tensor2D,
  type Tensor3D,
  type Tensor4D,
} from '@tensorflow/tfjs-core'
import { copyOptions, readBatch, runAs, toTensors, type TreeLayerOptions } from './tensors'

/** `treeMarginals` for scores with a last dimension of labels. */
export function treeMarginals(
  arcs: Tensor4D,
  roots: Tensor3D,
  options?: TreeLayerOptions<number | bigint>,
): { arcs: Tensor4D; roots: Tensor3D }
/**
 * Arc and root marginals for `arcs` of [batch, head, dependent] and `roots` of [batch, dependent], with an exact
 * gradient. Padding is ignored, and is zero in both the marginals and the gradient.
 */
export function treeMarginals(
  arcs: Tensor3D,
  roots: Tensor2D,
  options?: TreeLayerOptions<number | bigint>,
): { arcs: Tensor3D; roots: Tensor2D }
export function treeMarginals(
  arcs: Tensor,
  roots: Tensor,
  options?: TreeLayerOptions<number | bigint>,
): { arcs: Tensor; roots: Tensor } {
  const batch = readBatch('treeMarginals', arcs, roots, options)
  const marginals = runAs('treeMarginals', () => batchMarginals(batch, options))
  // A custom gradient has one output, so the two travel end to end.
  const packed = new Float32Array(arcs.size + roots.size)
  packed.set(marginals.arcs)
  packed.set(marginals.roots, arcs.size)
  const settings = copyOptions(options)
  const gradFunc = (upstream: Tensor1D): Tensor[] => {
    const values = upstream.dataSync()
    const cotangent = { arcs: values.subarray(0, arcs.size), roots: values.subarray(arcs.size) }
    return toTensors(
      runAs('treeMarginals', () => batchMarginalsVjp(batch, cotangent, settings)),
      arcs,
      roots,
    )
  }
  return tidy(() => {
    const both = customGrad(() => ({ value: tensor1d(packed), gradFunc }))(arcs, roots)
    return {
      arcs: reshape(slice(both, 0, arcs.size), arcs.shape),
      roots: reshape(slice(both, arcs.size, roots.size), roots.shape),
    }
  })
}
