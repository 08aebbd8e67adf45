import { decodeBase64 } from '@sumo/internal/base64'
import * as tf from '@tensorflow/tfjs-core'
import { WASM_BASE64 } from './wasm.generated'

type Kernel = { memory: WebAssembly.Memory; multiplyBatch: (...parameters: number[]) => void }

const PAGE_BYTES = 65_536
/** Where two sides of a product are longer than this, the backend's own blocked kernel is the faster. */
const NARROW = 128
let kernel: Kernel | undefined

/** `tf.matMul` for the WebAssembly backend, which has no SIMD for batches and repacks even a narrow matrix. */
export function simdProduct(left: tf.Tensor, right: tf.Tensor): tf.Tensor {
  const [count, rows, inner] = left.rank === 2 ? [1, ...left.shape] : left.shape
  const columns = right.shape[right.rank - 1]
  const fits =
    left.rank <= 3 && tf.util.arraysEqual(right.shape, [...left.shape.slice(0, -2), inner, columns])
  const isWide = count === 1 && [rows, inner, columns].filter((side) => side > NARROW).length > 1
  if (!fits || isWide || !tf.env().getBool('WASM_HAS_SIMD_SUPPORT')) return tf.matMul(left, right)

  kernel ??= new WebAssembly.Instance(new WebAssembly.Module(decodeBase64(WASM_BASE64))).exports as Kernel
  const start = left.size + right.size
  const end = start + count * rows * columns
  const missing = 4 * end - kernel.memory.buffer.byteLength
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / PAGE_BYTES))
  const floats = new Float32Array(kernel.memory.buffer)
  floats.set(left.dataSync())
  floats.set(right.dataSync(), left.size)
  floats.fill(0, start, end)
  kernel.multiplyBatch(0, 4 * left.size, 4 * start, count, rows, inner, columns)
  // The backend copies the values into its own memory.
  return tf.tensor(floats.subarray(start, end), [...left.shape.slice(0, -1), columns])
}
