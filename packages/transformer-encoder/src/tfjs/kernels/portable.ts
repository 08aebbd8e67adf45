import * as tf from '@tensorflow/tfjs-core'
import { paddedAttention } from './padded-attention'
import { differentiable, type Kernels } from './types'

const EPSILON = 1e-5

const rowMean = (input: tf.Tensor): tf.Tensor => tf.mean(input, -1, true)

/** From tfjs's own operations, for any backend. */
export const portable: Kernels = {
  affine(input, kernel, bias, { relu }) {
    const product = tf.matMul<tf.Tensor2D>(input, kernel)
    const output = bias ? tf.add<tf.Tensor2D>(product, bias) : product
    return relu ? tf.relu(output) : output
  },

  multiply: (a, b, transposeB) => tf.matMul(a, b, false, transposeB),

  layerNorm(input, gain, bias) {
    // The closed-form gradient takes half the operations that the recorded one does.
    const standardized = differentiable(
      [input],
      () => {
        const centred = tf.sub(input, rowMean(input))
        const scale = tf.rsqrt(tf.add(rowMean(tf.square(centred)), EPSILON))
        const standard = tf.mul(centred, scale)
        return [standard, standard, scale]
      },
      (gradient, [standard, scale]) => {
        const along = tf.mul(standard, rowMean(tf.mul(gradient, standard)))
        return [tf.mul(tf.sub(tf.sub(gradient, rowMean(gradient)), along), scale)]
      },
    )
    return tf.add(tf.mul(standardized, gain), bias)
  },

  attend(projections, packing, heads) {
    return paddedAttention(this, projections, packing, heads)
  },

  gather: (table, indices) => tf.gather(table, tf.tensor1d(indices, 'int32')),

  // In JavaScript, since not every backend has a segment sum.
  scatter(rows, indices, count) {
    const width = rows.shape[1]
    const values = rows.dataSync()
    const sums = new Float32Array(count * width)
    for (let row = 0; row < indices.length; row++) {
      const target = indices[row] * width
      for (let column = 0; column < width; column++) sums[target + column] += values[row * width + column]
    }
    return tf.tensor2d(sums, [count, width])
  },
}
