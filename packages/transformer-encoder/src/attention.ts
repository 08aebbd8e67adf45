import * as tf from '@tensorflow/tfjs-core'
import { Dense } from './dense'
import { kernelsWith } from './kernels/current'
import type { Parameters } from './parameters'
import { pack, type Sequences } from './sequences'

/** Multi-head self-attention (Vaswani et al. 2017, section 3.2) that never attends to padding. */
export class MultiHeadAttention {
  readonly #heads: number
  readonly #query: Dense
  readonly #key: Dense
  readonly #value: Dense
  readonly #output: Dense

  constructor(parameters: Parameters, name: string, { width, heads }: { width: number; heads: number }) {
    if (!Number.isInteger(width / heads)) {
      throw new RangeError(`MultiHeadAttention: width ${width} is not a multiple of ${heads} heads`)
    }
    const square = { inputWidth: width, outputWidth: width }
    this.#heads = heads
    this.#query = new Dense(parameters, `${name}.query`, square)
    // A key bias would shift a whole row of scores, which the softmax undoes.
    this.#key = new Dense(parameters, `${name}.key`, { ...square, bias: false })
    this.#value = new Dense(parameters, `${name}.value`, square)
    this.#output = new Dense(parameters, `${name}.output`, square)
  }

  apply<T extends tf.Tensor2D | tf.Tensor3D>(input: T, sequences: Sequences): T {
    return tf.tidy(() => {
      const { rows, packing, restore } = pack(input, sequences)
      const projections = [this.#query, this.#key, this.#value].map((projection) => projection.apply(rows))
      return restore<T>(this.#output.apply(kernelsWith().attend(projections, packing, this.#heads)))
    })
  }
}
