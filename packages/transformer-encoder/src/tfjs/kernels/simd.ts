import * as tf from '@tensorflow/tfjs-core'
import type { AffineOptions } from '../../core/operations'
import type { Packing } from '../../core/packing'
import type { Heap } from './heap'
import { portable } from './portable'
import { differentiable, type Kernels } from './types'

/** Where every side of a product is longer than this, the backend's own blocked kernel is the faster. */
const NARROW = 128
/** A long product is summed in pieces of this many rows, which stay in the cache. */
const PIECE = 128

const paddedLength = (length: number): number => (length + 7) & ~7

/** For the WebAssembly backend, whose own transposed, batched and broadcast operations have no SIMD. */
export class SimdKernels implements Kernels {
  readonly #heap: Heap

  constructor(heap: Heap) {
    this.#heap = heap
  }

  affine(
    input: tf.Tensor2D,
    kernel: tf.Tensor2D,
    bias: tf.Tensor | undefined,
    { relu, constantInput }: AffineOptions,
  ): tf.Tensor2D {
    const heap = this.#heap
    const [rows, width] = [input.shape[0], kernel.shape[1]]
    return differentiable<tf.Tensor2D>(
      [kernel, ...(bias ? [bias] : []), ...(constantInput ? [] : [input])],
      () => {
        const output = this.#product(input, kernel) as tf.Tensor2D
        const at = heap.address(output)
        if (bias) heap.run.addRows(at, 4 * width, heap.address(bias), 0, rows, width)
        if (relu) heap.run.rectify(at, at, at, output.size)
        return [output, input, kernel, ...(relu ? [output] : [])]
      },
      (incoming, [savedInput, savedKernel, output]) => {
        const gradient = relu ? heap.empty(incoming.shape) : incoming
        if (relu)
          heap.run.rectify(heap.address(gradient), heap.address(incoming), heap.address(output), output.size)
        const gradients = [this.#product(savedInput, gradient, true)]
        if (bias) {
          gradients.push(heap.zeros([width]))
          heap.run.addRows(heap.address(gradients[1]), 0, heap.address(gradient), 4 * width, rows, width)
        }
        return constantInput ? gradients : [...gradients, this.#product(gradient, this.#flip(savedKernel))]
      },
    )
  }

  multiply(a: tf.Tensor, b: tf.Tensor, transposeB: boolean): tf.Tensor {
    const fits =
      a.rank <= 3 &&
      tf.util.arraysEqual(a.shape.slice(0, -2), b.shape.slice(0, -2)) &&
      a.shape.at(-1) === b.shape.at(transposeB ? -1 : -2)
    if (!fits) return portable.multiply(a, b, transposeB)
    return differentiable(
      [a, b],
      () => [this.#product(a, transposeB ? this.#flip(b) : b), a, b],
      (gradient, [left, right]) =>
        transposeB
          ? [this.#product(gradient, right), this.#product(gradient, left, true)]
          : [this.#product(gradient, this.#flip(right)), this.#product(left, gradient, true)],
    )
  }

  layerNorm(input: tf.Tensor2D, gain: tf.Tensor, bias: tf.Tensor): tf.Tensor2D {
    const heap = this.#heap
    if (input.shape[1] % 4 !== 0) return portable.layerNorm(input, gain, bias)
    return differentiable<tf.Tensor2D>(
      [input, gain, bias],
      () => {
        const output = heap.empty(input.shape)
        heap.run.layerNorm(...this.#addresses([input, output, gain, bias]), ...input.shape)
        return [output, input, gain]
      },
      (gradient, saved) => {
        const gradients = [heap.empty(input.shape), heap.zeros(gain.shape), heap.zeros(bias.shape)]
        heap.run.layerNormBackward(...this.#addresses([...saved, gradient, ...gradients]), ...input.shape)
        return gradients
      },
    )
  }

  attend(projections: tf.Tensor2D[], { lengths, starts }: Packing, heads: number): tf.Tensor2D {
    const heap = this.#heap
    const { shape } = projections[0]
    const width = shape[1]
    const longest = lengths.reduce((most, length) => Math.max(most, length), 0)
    const weightStarts = [0]
    lengths.forEach((length, index) =>
      weightStarts.push(weightStarts[index] + heads * length * paddedLength(length)),
    )
    const newScratch = (): number => heap.address(heap.empty([width + longest, paddedLength(longest)]))
    const rowsOf = (addresses: number[], sequence: number): number[] =>
      addresses.map((address) => address + 4 * width * starts[sequence])
    return differentiable<tf.Tensor2D>(
      projections,
      () => {
        const [output, weights, scratch] = [
          heap.zeros(shape),
          heap.empty([weightStarts[lengths.length]]),
          newScratch(),
        ]
        const [matrices, at] = [this.#addresses([...projections, output]), heap.address(weights)]
        lengths.forEach((length, sequence) =>
          heap.run.attend(
            ...rowsOf(matrices, sequence),
            scratch,
            at + 4 * weightStarts[sequence],
            length,
            width,
            heads,
          ),
        )
        return [output, weights, ...projections]
      },
      (gradient, [weights, ...saved]) => {
        const [gradients, scratch] = [saved.map(() => heap.zeros(shape)), newScratch()]
        const [inputs, outputs, at] = [
          this.#addresses(saved),
          this.#addresses([gradient, ...gradients]),
          heap.address(weights),
        ]
        lengths.forEach((length, sequence) =>
          heap.run.attendBackward(
            ...rowsOf(inputs, sequence),
            at + 4 * weightStarts[sequence],
            ...rowsOf(outputs, sequence),
            scratch,
            length,
            width,
            heads,
          ),
        )
        return gradients
      },
    )
  }

  gather(table: tf.Tensor2D, indices: Int32Array): tf.Tensor2D {
    const rows = this.#heap.zeros([indices.length, table.shape[1]])
    this.#addEach(rows, table, indices, 'from')
    return rows
  }

  scatter(rows: tf.Tensor2D, indices: Int32Array, count: number): tf.Tensor2D {
    const sums = this.#heap.zeros([count, rows.shape[1]])
    this.#addEach(sums, rows, indices, 'to')
    return sums
  }

  #addEach(target: tf.Tensor2D, source: tf.Tensor2D, indices: Int32Array, indexed: 'from' | 'to'): void {
    const { addRows } = this.#heap.run
    const [to, from] = this.#addresses([target, source])
    const width = source.shape[1]
    for (let row = 0; row < indices.length; row++) {
      const [plain, chosen] = [4 * width * row, 4 * width * indices[row]]
      if (indexed === 'to') addRows(to + chosen, 0, from + plain, 0, 1, width)
      else addRows(to + plain, 0, from + chosen, 0, 1, width)
    }
  }

  #addresses(tensors: tf.Tensor[]): number[] {
    return tensors.map((tensor) => this.#heap.address(tensor))
  }

  #flip(matrices: tf.Tensor): tf.Tensor {
    const [rows, columns] = matrices.shape.slice(-2)
    const flipped = this.#heap.empty<tf.Tensor>([...matrices.shape.slice(0, -2), columns, rows])
    const [source, target] = this.#addresses([matrices, flipped])
    for (let at = 0; at < 4 * matrices.size; at += 4 * rows * columns) {
      this.#heap.run.transposePadded(source + at, target + at, rows, columns, rows, 1)
    }
    return flipped
  }

  /** `a · b` or `aᵀ · b`, for matrices or batches of them. */
  #product(a: tf.Tensor, b: tf.Tensor, transposeA = false): tf.Tensor {
    const [inner, columns] = b.shape.slice(-2)
    const rows = a.shape[a.rank - (transposeA ? 1 : 2)]
    if (a.rank === 2 && Math.min(rows, inner, columns) > NARROW)
      return tf.matMul(transposeA ? this.#flip(a) : a, b)

    const product = this.#heap.zeros<tf.Tensor>([...a.shape.slice(0, -2), rows, columns])
    const [rowStride, step] = transposeA ? [4, 4 * rows] : [4 * inner, 4]
    let [left, right, sum] = this.#addresses([a, b, product])
    for (let index = 0; index < (a.rank === 2 ? 1 : a.shape[0]); index++) {
      for (let start = 0; start < inner; start += PIECE) {
        const size = Math.min(PIECE, inner - start)
        this.#heap.run.multiplyStrided(
          left + start * step,
          rowStride,
          step,
          right + 4 * start * columns,
          4 * columns,
          sum,
          4 * columns,
          rows,
          size,
          columns,
        )
      }
      left += 4 * rows * inner
      right += 4 * inner * columns
      sum += 4 * rows * columns
    }
    return product
  }
}
