import { decodeBase64 } from '@sumo/internal/base64'
import * as tf from '@tensorflow/tfjs-core'
import { WASM_BASE64 } from '../../wasm.generated'

type KernelName =
  | 'addRows'
  | 'attend'
  | 'attendBackward'
  | 'layerNorm'
  | 'layerNormBackward'
  | 'multiplyStrided'
  | 'rectify'
  | 'transposePadded'

/** What is used of `BackendWasm`, which this package does not depend on. */
interface WasmBackend extends tf.KernelBackend {
  wasm: { asm?: object }
  getMemoryOffset(dataId: object): number
  makeOutput(shape: number[], dtype: 'float32'): tf.TensorInfo
  typedArrayFromHeap(tensor: tf.TensorInfo): Float32Array
}

/** The memory of tfjs's WebAssembly backend, and our SIMD kernels running in it, so that nothing is copied. */
export class Heap {
  readonly run: Record<KernelName, (...parameters: number[]) => void>
  readonly #backend: WasmBackend

  /** Gives nothing where the kernels cannot run: without SIMD, or on the memory that the backend's threads share. */
  static open(backend: tf.KernelBackend): Heap | undefined {
    const memory = Object.values((backend as WasmBackend).wasm.asm ?? {}).find(
      (value) => value instanceof WebAssembly.Memory,
    )
    if (
      !memory ||
      String(memory.buffer) !== '[object ArrayBuffer]' ||
      !tf.env().getBool('WASM_HAS_SIMD_SUPPORT')
    )
      return undefined
    shareOnClone()
    return new Heap(backend as WasmBackend, memory)
  }

  private constructor(backend: WasmBackend, memory: WebAssembly.Memory) {
    const compiled = new WebAssembly.Module(decodeBase64(WASM_BASE64))
    this.run = new WebAssembly.Instance(compiled, { env: { memory } }).exports as Heap['run']
    this.#backend = backend
  }

  /** In bytes. */
  address({ dataId }: tf.Tensor): number {
    return this.#backend.getMemoryOffset(dataId)
  }

  /** The view lasts only until the next tensor is made. */
  view(tensor: tf.Tensor): Float32Array {
    return this.#backend.typedArrayFromHeap(tensor)
  }

  empty<T extends tf.Tensor = tf.Tensor2D>(shape: number[]): T {
    return tf.engine().makeTensorFromTensorInfo(this.#backend.makeOutput(shape, 'float32')) as T
  }

  zeros<T extends tf.Tensor = tf.Tensor2D>(shape: number[]): T {
    const tensor = this.empty<T>(shape)
    this.view(tensor).fill(0)
    return tensor
  }
}

/** Tensors never change, so tfjs's other backends share their data on a clone. This one copies all that a gradient saves. */
function shareOnClone(): void {
  if (tf.getKernel(tf.Identity, 'wasm')) tf.unregisterKernel(tf.Identity, 'wasm')
  tf.registerKernel({
    kernelName: tf.Identity,
    backendName: 'wasm',
    kernelFunc: ({ inputs, backend }) => {
      const { dataId, shape, dtype } = inputs.x as tf.TensorInfo
      ;(backend as tf.KernelBackend).incRef(dataId)
      return { dataId, shape, dtype }
    },
  })
}
