import * as tf from '@tensorflow/tfjs-core'
import { kernelsWith } from './kernels/current'
import { asRows, withShape } from './operations'
import type { Parameters } from './parameters'

/** Layer normalisation (Ba et al. 2016) along the last axis. */
export class LayerNorm {
  readonly #gain: tf.Variable
  readonly #bias: tf.Variable

  constructor(parameters: Parameters, name: string, { width }: { width: number }) {
    this.#gain = parameters.create(`${name}.gain`, [width], { constant: 1 })
    this.#bias = parameters.create(`${name}.bias`, [width], { constant: 0 })
  }

  apply<T extends tf.Tensor>(input: T): T {
    return tf.tidy(() => {
      const operands = [asRows('LayerNorm', input, this.#gain.size), this.#gain, this.#bias] as const
      return withShape<T>(kernelsWith(...operands).layerNorm(...operands), input.shape)
    })
  }
}
