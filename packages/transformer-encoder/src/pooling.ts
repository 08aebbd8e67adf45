import * as tf from '@tensorflow/tfjs-core'
import { Dense } from './dense'
import { gatherRows, multiply, sumRows } from './operations'
import type { Packing } from './packing'
import type { Parameters } from './parameters'
import { pack, type Sequences } from './sequences'

/** Options of {@link WeightedPooling}. */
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

  /** Gives `[sequences, width]`. A sequence that is empty, or all padding, gives zeros. */
  apply(states: tf.Tensor2D | tf.Tensor3D, sequences: Sequences): tf.Tensor2D {
    return tf.tidy(() => {
      const { rows, packing } = pack(states, sequences)
      const { lengths, sequenceOf } = packing
      const scores = this.#score.apply(rows)
      const weights =
        this.#weighting === 'softmax'
          ? softmaxWithin(scores, packing)
          : tf.div<tf.Tensor2D>(
              scores,
              column(Float32Array.from(sequenceOf, (sequence) => lengths[sequence])),
            )
      // An outer product, since a broadcast is slow on the WebAssembly backend.
      const spread = multiply(weights, tf.ones<tf.Rank.R2>([1, rows.shape[1]]))
      return sumRows(tf.mul(rows, spread), sequenceOf, lengths.length)
    })
  }
}

const column = (values: Float32Array): tf.Tensor2D => tf.tensor2d(values, [values.length, 1])

function softmaxWithin(scores: tf.Tensor2D, { lengths, sequenceOf }: Packing): tf.Tensor2D {
  const largest = new Float32Array(lengths.length).fill(-Infinity)
  scores
    .dataSync()
    .forEach((score, row) => (largest[sequenceOf[row]] = Math.max(largest[sequenceOf[row]], score)))
  const shifts = new Float32Array(sequenceOf.length).map((_, row) => largest[sequenceOf[row]])
  const powers = tf.exp(tf.sub<tf.Tensor2D>(scores, column(shifts)))
  return tf.div(powers, gatherRows(sumRows(powers, sequenceOf, lengths.length), sequenceOf))
}
