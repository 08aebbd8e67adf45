// The layers of ../core as objects over tfjs tensors of any rank, which clean up after each call.
import * as tf from '@tensorflow/tfjs-core'
import * as layers from '../core/layers'
import type {
  DenseOptions,
  EmbeddingOptions,
  EncoderLayerOptions,
  EncoderOptions,
  PoolingOptions,
  RowLayer,
  SequenceLayer,
} from '../core/layers'
import type { AffineOptions } from '../core/operations'
import { sinusoids } from '../core/sinusoids'
import type { Dropout } from './dropout'
import { TfjsOperations } from './operations'
import type { Parameters } from './parameters'
import { pack, type Sequences } from './sequences'

type Matrix = tf.Tensor2D

function overRows<T extends tf.Tensor>(layer: RowLayer<Matrix>, input: T, options?: AffineOptions): T {
  return tf.tidy(() => layer(new TfjsOperations(), input as tf.Tensor as Matrix, options)) as tf.Tensor as T
}

function overSequences<T extends tf.Tensor>(
  layer: SequenceLayer<Matrix>,
  input: T,
  sequences: Sequences,
  dropout?: Dropout,
): T {
  return tf.tidy(() => {
    const { rows, packing, restore } = pack(input, sequences)
    // The clone keeps an encoder of no layers from returning the caller's own tensor.
    return restore<T>(layer(new TfjsOperations(dropout), tf.clone(rows), packing))
  })
}

/** `x · kernel + bias` along the last axis. */
export class Dense {
  readonly #layer: RowLayer<Matrix>

  constructor(parameters: Parameters, name: string, options: DenseOptions) {
    this.#layer = layers.dense(parameters.declare, name, options)
  }

  apply<T extends tf.Tensor>(input: T, options?: AffineOptions): T {
    return overRows(this.#layer, input, options)
  }
}

/** Layer normalisation (Ba et al. 2016) along the last axis. */
export class LayerNorm {
  readonly #layer: RowLayer<Matrix>

  constructor(parameters: Parameters, name: string, { width }: { width: number }) {
    this.#layer = layers.layerNorm(parameters.declare, name, { width })
  }

  apply<T extends tf.Tensor>(input: T): T {
    return overRows(this.#layer, input)
  }
}

/** A learned vector for each id. */
export class Embedding {
  readonly #layer: ReturnType<typeof layers.embedding<Matrix>>

  constructor(parameters: Parameters, name: string, options: EmbeddingOptions) {
    this.#layer = layers.embedding(parameters.declare, name, options)
  }

  /** One row for each id. */
  apply(ids: Int32Array): tf.Tensor2D {
    return tf.tidy(() => this.#layer(new TfjsOperations(), ids))
  }
}

/** Sinusoidal positions (Vaswani et al. 2017), `[length, width]`, to add to a batch of sequences. */
export function positions(length: number, width: number): tf.Tensor2D {
  return tf.tensor2d(sinusoids(length, width), [length, width])
}

/** Multi-head self-attention (Vaswani et al. 2017, section 3.2) that never attends to padding. */
export class MultiHeadAttention {
  readonly #layer: SequenceLayer<Matrix>

  constructor(parameters: Parameters, name: string, { width, heads }: { width: number; heads: number }) {
    this.#layer = layers.selfAttention(parameters.declare, name, { width, heads })
  }

  apply<T extends tf.Tensor2D | tf.Tensor3D>(input: T, sequences: Sequences): T {
    return overSequences(this.#layer, input, sequences)
  }
}

/** Self-attention, then a two-layer ReLU network, each with a residual connection and a layer norm. */
export class EncoderLayer {
  readonly #layer: SequenceLayer<Matrix>

  constructor(parameters: Parameters, name: string, options: EncoderLayerOptions) {
    this.#layer = layers.encoderLayer(parameters.declare, name, options)
  }

  apply<T extends tf.Tensor2D | tf.Tensor3D>(input: T, sequences: Sequences, dropout?: Dropout): T {
    return overSequences(this.#layer, input, sequences, dropout)
  }
}

/** A stack of encoder layers. A pre-norm stack ends with one more layer norm. */
export class TransformerEncoder {
  readonly #layer: SequenceLayer<Matrix>

  constructor(parameters: Parameters, name: string, options: EncoderOptions) {
    this.#layer = layers.transformerEncoder(parameters.declare, name, options)
  }

  /** The output has the input's shape. Padding never changes a real position's output, and comes out as zeros. */
  apply<T extends tf.Tensor2D | tf.Tensor3D>(input: T, sequences: Sequences, dropout?: Dropout): T {
    return overSequences(this.#layer, input, sequences, dropout)
  }
}

/** One vector for each sequence: the sum of its states under learned weights. */
export class WeightedPooling {
  readonly #layer: SequenceLayer<Matrix>

  constructor(parameters: Parameters, name: string, { width, weighting }: PoolingOptions) {
    this.#layer = layers.weightedPooling(parameters.declare, name, { width, weighting })
  }

  /** Gives `[sequences, width]`. A sequence that is empty, or all padding, gives zeros. */
  apply(states: tf.Tensor2D | tf.Tensor3D, sequences: Sequences): tf.Tensor2D {
    return tf.tidy(() => {
      const { rows, packing } = pack(states, sequences)
      return this.#layer(new TfjsOperations(), rows, packing)
    })
  }
}
