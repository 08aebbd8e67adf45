import * as tf from '@tensorflow/tfjs-core'
import { multiply } from './operations'
import type { Initializer, Parameters } from './parameters'

export interface DenseOptions {
  inputWidth: number
  outputWidth: number
  /** Default: `glorot`. */
  kernel?: Initializer
  /** Default: zeros. `false` leaves the bias out. */
  bias?: Initializer | false
}

/** `x · kernel + bias` along the last axis. */
export class Dense {
  readonly #kernel: tf.Variable
  readonly #bias?: tf.Variable

  constructor(parameters: Parameters, name: string, options: DenseOptions) {
    const { inputWidth, outputWidth, kernel = 'glorot', bias = { constant: 0 } } = options
    this.#kernel = parameters.create(`${name}.kernel`, [inputWidth, outputWidth], kernel)
    if (bias) this.#bias = parameters.create(`${name}.bias`, [outputWidth], bias)
  }

  apply<T extends tf.Tensor>(input: T): T {
    return tf.tidy(() => {
      const [inputWidth, outputWidth] = this.#kernel.shape
      const product = multiply(tf.reshape(input, [-1, inputWidth]), this.#kernel)
      const output = this.#bias ? tf.add(product, this.#bias) : product
      return tf.reshape(output, [...input.shape.slice(0, -1), outputWidth]) as T
    })
  }
}
