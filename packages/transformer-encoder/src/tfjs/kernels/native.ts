import * as tf from '@tensorflow/tfjs-core'
import { portable } from './portable'
import { differentiable, type Kernels } from './types'

interface Attribute {
  name: string
  type: number
  value: unknown
}

/** What is used of tfjs-node's backend, which this package does not depend on. */
export interface NativeBackend extends tf.KernelBackend {
  binding: Record<string, number>
  executeMultipleOutputs(
    name: string,
    attributes: Attribute[],
    inputs: tf.Tensor[],
    outputs: number,
  ): tf.Tensor[]
}

/** For tfjs-node: TensorFlow's fused operations, which tfjs's API does not reach. */
export function nativeKernels(backend: NativeBackend): Kernels {
  const { binding } = backend
  const type = (name: string, value = binding.TF_FLOAT): Attribute => ({
    name,
    type: binding.TF_ATTR_TYPE,
    value,
  })
  const flag = (name: string, value: boolean): Attribute => ({ name, type: binding.TF_ATTR_BOOL, value })
  const run = (name: string, inputs: tf.Tensor[], ...attributes: Attribute[]): tf.Tensor2D =>
    backend.executeMultipleOutputs(name, [type('T'), ...attributes], inputs, 1)[0] as tf.Tensor2D
  const product = (a: tf.Tensor, b: tf.Tensor, transposeA = false, transposeB = false): tf.Tensor2D =>
    run('MatMul', [a, b], flag('transpose_a', transposeA), flag('transpose_b', transposeB))
  const sumOfRows = (matrix: tf.Tensor): tf.Tensor => run('BiasAddGrad', [matrix])

  return {
    ...portable,

    affine: (input, kernel, bias, { relu, constantInput }) =>
      differentiable<tf.Tensor2D>(
        [kernel, ...(bias ? [bias] : []), ...(constantInput ? [] : [input])],
        () => {
          const linear = bias ? run('BiasAdd', [product(input, kernel), bias]) : product(input, kernel)
          const output = relu ? tf.relu(linear) : linear
          return [output, input, kernel, ...(relu ? [output] : [])]
        },
        (incoming, [savedInput, savedKernel, output]) => {
          const gradient = relu ? run('ReluGrad', [incoming, output]) : incoming
          return [
            product(savedInput, gradient, true),
            ...(bias ? [sumOfRows(gradient)] : []),
            ...(constantInput ? [] : [product(gradient, savedKernel, false, true)]),
          ]
        },
      ),

    scatter: (rows, indices, count) =>
      run(
        'UnsortedSegmentSum',
        [rows, tf.tensor1d(indices, 'int32'), tf.scalar(count, 'int32')],
        type('Tindices', binding.TF_INT32),
      ),
  }
}
