import * as tf from '@tensorflow/tfjs-core'
import type { Parameters } from './parameters'

const EPSILON = 1e-5

/** Layer normalisation (Ba et al. 2016) along the last axis. */
export class LayerNorm {
  readonly #gain: tf.Variable
  readonly #bias: tf.Variable

  constructor(parameters: Parameters, name: string, { width }: { width: number }) {
    this.#gain = parameters.create(`${name}.gain`, [width], { constant: 1 })
    this.#bias = parameters.create(`${name}.bias`, [width], { constant: 0 })
  }

  apply<T extends tf.Tensor>(input: T): T {
    return tf.tidy(() => tf.add<T>(tf.mul(standardize(input), this.#gain), this.#bias))
  }
}

const rowMean = (input: tf.Tensor): tf.Tensor => tf.mean(input, -1, true)

// The closed-form gradient takes half the operations that the recorded one does.
const standardize = (input: tf.Tensor): tf.Tensor =>
  tf.customGrad((...inputs) => {
    const [values, save] = inputs as [tf.Tensor, tf.GradSaveFunc]
    const centred = tf.sub(values, rowMean(values))
    const inverseDeviation = tf.rsqrt(tf.add(rowMean(tf.square(centred)), EPSILON))
    const value = tf.mul(centred, inverseDeviation)
    save([value, inverseDeviation])
    return {
      value,
      gradFunc: (gradient: tf.Tensor, [standard, scale]: tf.Tensor[]) => {
        const along = tf.mul(standard, rowMean(tf.mul(gradient, standard)))
        return tf.mul(tf.sub(tf.sub(gradient, rowMean(gradient)), along), scale)
      },
    }
  })(input)
