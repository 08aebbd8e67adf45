import * as tf from '@tensorflow/tfjs-core'
import { kernelsWith } from './kernels/current'
import { differentiable, gatherWith } from './kernels/types'

/** `a · b`, or `a · bᵀ`, for matrices or batches of them. */
export function multiply<T extends tf.Tensor>(a: T, b: T, { transposeB = false } = {}): T {
  return kernelsWith(a, b).multiply(a, b, transposeB) as T
}

function checkIndices(caller: string, indices: Int32Array, count: number): void {
  for (const index of indices) {
    if (index < 0 || index >= count)
      throw new RangeError(`${caller}: index ${index} is outside 0 to ${count - 1}`)
  }
}

/** The rows of `table` at `indices`. Unlike `tf.gather`, it has a gradient on the WebAssembly backend. */
export function gatherRows(table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D {
  checkIndices('gatherRows', indices, table.shape[0])
  return gatherWith(kernelsWith(table), table, indices)
}

/** `count` rows, of which each is the sum of the `rows` that have its index. */
export function sumRows(rows: tf.Tensor2D, indices: Int32Array, count: number): tf.Tensor2D {
  checkIndices('sumRows', indices, count)
  if (indices.length !== rows.shape[0]) {
    throw new RangeError(`sumRows: ${rows.shape[0]} rows need as many indices, got ${indices.length}`)
  }
  const kernels = kernelsWith(rows)
  return differentiable(
    [rows],
    () => [kernels.scatter(rows, indices, count)],
    (gradient) => [kernels.gather(gradient, indices)],
  )
}

/** The input as a matrix with the given last axis. */
export function asRows(caller: string, input: tf.Tensor, width: number): tf.Tensor2D {
  if (input.shape.at(-1) !== width) {
    throw new RangeError(
      `${caller}: the last axis must have size ${width}, got shape [${input.shape.join(', ')}]`,
    )
  }
  return withShape(input, [input.size / width, width])
}

/** `tf.reshape` that adds nothing to the gradient's tape when the shape is right already. */
export function withShape<T extends tf.Tensor>(input: tf.Tensor, shape: number[]): T {
  return (tf.util.arraysEqual(input.shape, shape) ? input : tf.reshape(input, shape)) as T
}
