import * as tf from '@tensorflow/tfjs-core'
import { kernelsWith } from './kernels/current'
import type { AffineOptions } from './kernels/types'
import { asRows, withShape } from './operations'
import type { Initializer, Parameters } from './parameters'

/** Options of {@link Dense}. */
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

  apply<T extends tf.Tensor>(input: T, options: AffineOptions = {}): T {
    return tf.tidy(() => {
      const [inputWidth, outputWidth] = this.#kernel.shape
      const operands = [asRows('Dense', input, inputWidth), this.#kernel as tf.Tensor2D, this.#bias] as const
      const output = kernelsWith(...operands).affine(...operands, options)
      return withShape<T>(output, [...input.shape.slice(0, -1), outputWidth])
    })
  }
}
