import * as tf from '@tensorflow/tfjs-core'
import type { AffineOptions } from '../../core/operations'
import type { Packing } from '../../core/packing'

/** The operations that take most of a step's time, written once for each kind of backend. */
export interface Kernels {
  /** Differentiable, as are the next three. */
  affine(
    input: tf.Tensor2D,
    kernel: tf.Tensor2D,
    bias: tf.Tensor | undefined,
    options: AffineOptions,
  ): tf.Tensor2D
  multiply(a: tf.Tensor, b: tf.Tensor, transposeB: boolean): tf.Tensor
  layerNorm(input: tf.Tensor2D, gain: tf.Tensor, bias: tf.Tensor): tf.Tensor2D
  attend(projections: tf.Tensor2D[], packing: Packing, heads: number): tf.Tensor2D
  /** This and `scatter` need no gradient: each is the other's. */
  gather(table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D
  scatter(rows: tf.Tensor2D, indices: Int32Array, count: number): tf.Tensor2D
}

/** An operation with a gradient of its own. `forward` gives its value and the tensors that `backward` will need. */
export function differentiable<Value extends tf.Tensor>(
  inputs: tf.Tensor[],
  forward: () => [Value, ...tf.Tensor[]],
  backward: (gradient: Value, saved: tf.Tensor[]) => tf.Tensor[],
): Value {
  return tf.customGrad((...given) => {
    const [value, ...saved] = forward()
    ;(given[given.length - 1] as tf.GradSaveFunc)(saved)
    return { value, gradFunc: backward }
  })(...inputs)
}

/** The rows of `table` at `indices`, with a gradient. */
export function gatherWith(kernels: Kernels, table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D {
  return differentiable(
    [table],
    () => [kernels.gather(table, indices)],
    (gradient) => [kernels.scatter(gradient, indices, table.shape[0])],
  )
}
