import { sinusoids } from '@sumo/internal/sinusoids'
import * as tf from '@tensorflow/tfjs-core'
import { gatherRows } from './operations'
import type { Initializer, Parameters } from './parameters'

/** Options of {@link Embedding}. */
export interface EmbeddingOptions {
  /** The number of ids. */
  size: number
  width: number
  /** Default: normal, with a deviation of 0.1. */
  initializer?: Initializer
}

/** A learned vector for each id. */
export class Embedding {
  readonly #table: tf.Variable

  constructor(parameters: Parameters, name: string, options: EmbeddingOptions) {
    const { size, width, initializer = { deviation: 0.1 } } = options
    this.#table = parameters.create(`${name}.table`, [size, width], initializer)
  }

  /** One row for each id. */
  apply(ids: Int32Array): tf.Tensor2D {
    return tf.tidy(() => gatherRows(this.#table as tf.Tensor2D, ids))
  }
}

/** Sinusoidal positions (Vaswani et al. 2017), `[length, width]`, to add to a batch of sequences. */
export function positions(length: number, width: number): tf.Tensor2D {
  return tf.tensor2d(sinusoids(length, width), [length, width])
}
