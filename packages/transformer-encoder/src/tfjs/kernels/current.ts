import * as tf from '@tensorflow/tfjs-core'
import { Heap } from './heap'
import { nativeKernels, type NativeBackend } from './native'
import { portable } from './portable'
import { SimdKernels } from './simd'
import type { Kernels } from './types'

const known = new WeakMap<tf.KernelBackend, Kernels>()

function kernelsFor(backend: tf.KernelBackend): Kernels {
  if (tf.getBackend() === 'tensorflow') return nativeKernels(backend as NativeBackend)
  const heap = tf.getBackend() === 'wasm' ? Heap.open(backend) : undefined
  return heap ? new SimdKernels(heap) : portable
}

/** The kernels for tfjs's current backend, with `tensors` moved there: only tfjs's own operations do that unasked. */
export function kernelsWith(...tensors: (tf.Tensor | undefined)[]): Kernels {
  const [engine, backend] = [tf.engine(), tf.backend()]
  for (const tensor of tensors) {
    if (!tensor) continue
    if (tensor.dtype !== 'float32') throw new TypeError(`expected a float32 tensor, got ${tensor.dtype}`)
    if (tensor.isDisposed) throw new Error('a tensor has been disposed of')
    if (engine.state.tensorInfo.get(tensor.dataId)?.backend !== backend)
      engine.moveData(backend, tensor.dataId)
  }
  let kernels = known.get(backend)
  if (!kernels) known.set(backend, (kernels = kernelsFor(backend)))
  return kernels
}
