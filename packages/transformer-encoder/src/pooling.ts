import * as tf from '@tensorflow/tfjs-core'
import { Dense } from './dense'
import { maskPenalty } from './operations'
import type { Parameters } from './parameters'

export interface PoolingOptions {
  width: number
  /** `softmax` normalises the learned weights; `linear` takes them as they are, over the sequence's length. */
  weighting: 'softmax' | 'linear'
}

/** One vector for each sequence: the sum of its states under learned weights. */
export class WeightedPooling {
  readonly #weighting: PoolingOptions['weighting']
  readonly #score: Dense

  constructor(parameters: Parameters, name: string, { width, weighting }: PoolingOptions) {
    this.#weighting = weighting
    this.#score = new Dense(parameters, name, { inputWidth: width, outputWidth: 1, bias: false })
  }

  /** `[batch, length, width]` to `[batch, width]`. A sequence that is all padding gives zeros. */
  apply(states: tf.Tensor3D, mask: tf.Tensor2D): tf.Tensor2D {
    return tf.tidy(() => {
      const scores = tf.reshape(this.#score.apply(states), mask.shape)
      const weights =
        this.#weighting === 'softmax'
          ? tf.softmax(tf.add(scores, maskPenalty(mask)))
          : tf.div(scores, tf.maximum(tf.sum(mask, 1, true), 1))
      return tf.sum<tf.Tensor2D>(tf.mul(states, tf.expandDims(tf.mul(weights, mask), 2)), 1)
    })
  }
}
