import * as tf from '@tensorflow/tfjs-core'
import { Dense } from './dense'
import { maskPenalty, multiply } from './operations'
import type { Parameters } from './parameters'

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

  /** `input` is `[batch, length, width]`; `mask` is `[batch, length]`, 1 for real positions and 0 for padding. */
  apply(input: tf.Tensor3D, mask: tf.Tensor2D): tf.Tensor3D {
    return tf.tidy(() => {
      const [batch, length, width] = input.shape
      const heads = this.#heads
      const headWidth = width / heads
      const byHead = (projection: Dense): tf.Tensor => {
        const split = tf.reshape(projection.apply(input), [batch, length, heads, headWidth])
        return tf.reshape(tf.transpose(split, [0, 2, 1, 3]), [batch * heads, length, headWidth])
      }
      const queries = tf.mul(byHead(this.#query), 1 / Math.sqrt(headWidth))
      const scores = multiply(queries, byHead(this.#key), { transposeB: true })
      const penalty = tf.reshape(maskPenalty(mask), [batch, 1, length])
      const masked = tf.add(tf.reshape(scores, [batch, heads * length, length]), penalty)
      const weights = tf.reshape(tf.softmax(masked), [batch * heads, length, length])
      const mixed = tf.reshape(multiply(weights, byHead(this.#value)), [batch, heads, length, headWidth])
      return this.#output.apply(tf.reshape<tf.Rank.R3>(tf.transpose(mixed, [0, 2, 1, 3]), input.shape))
    })
  }
}
