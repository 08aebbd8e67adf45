import * as tf from '@tensorflow/tfjs-core'
import { simdProduct } from './simd-product'

/** `a · b`, or `a · bᵀ`, for matrices or batches of them. */
export function multiply<T extends tf.Tensor>(a: T, b: T, { transposeB = false } = {}): T {
  if (tf.getBackend() !== 'wasm') return tf.matMul(a, b, false, transposeB)
  // That backend is ten times slower with a transpose flag, and the stock gradient sets one.
  const differentiable = tf.customGrad((...inputs) => {
    const [left, right, save] = inputs as [tf.Tensor, tf.Tensor, tf.GradSaveFunc]
    save([left, right])
    return {
      value: simdProduct(left, right),
      gradFunc: (gradient: tf.Tensor, [savedLeft, savedRight]: tf.Tensor[]) => [
        simdProduct(gradient, flip(savedRight)),
        simdProduct(flip(savedLeft), gradient),
      ],
    }
  })
  return differentiable(a, transposeB ? flip(b) : b) as T
}

function flip(matrix: tf.Tensor): tf.Tensor {
  return tf.transpose(matrix, matrix.rank === 2 ? [1, 0] : [0, 2, 1])
}

/** The rows of `table` at `indices`. Unlike `tf.gather`, it has a gradient on the WebAssembly backend. */
export function gatherRows(table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D {
  const [rows, width] = table.shape
  const outside = indices.find((index) => index < 0 || index >= rows)
  if (outside !== undefined) throw new RangeError(`gatherRows: index ${outside} is outside 0 to ${rows - 1}`)
  const gather = tf.customGrad((input) => ({
    value: copyRows(input as tf.Tensor2D, indices),
    gradFunc: (gradient: tf.Tensor) => {
      const incoming = gradient.dataSync()
      const sums = new Float32Array(rows * width)
      for (let row = 0; row < indices.length; row++) {
        const target = indices[row] * width
        for (let column = 0; column < width; column++) sums[target + column] += incoming[row * width + column]
      }
      return tf.tensor2d(sums, [rows, width])
    },
  }))
  return gather(table) as tf.Tensor2D
}

function copyRows(table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D {
  if (tf.getBackend() !== 'wasm') return tf.gather(table, tf.tensor1d(indices, 'int32'))
  // That backend's own gather works out coordinates for every single value.
  const width = table.shape[1]
  const values = table.dataSync()
  const rows = new Float32Array(indices.length * width)
  indices.forEach((index, row) => rows.set(values.subarray(index * width, (index + 1) * width), row * width))
  return tf.tensor2d(rows, [indices.length, width])
}

/** Turns a mask (1 real, 0 padding) into a term that removes padding from a softmax. */
export function maskPenalty<T extends tf.Tensor>(mask: T): T {
  return tf.mul(tf.sub(mask, 1), 1e9)
}
