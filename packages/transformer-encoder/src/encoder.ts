import * as tf from '@tensorflow/tfjs-core'
import { MultiHeadAttention } from './attention'
import { Dense } from './dense'
import { noDropout, type Dropout } from './dropout'
import { LayerNorm } from './layer-norm'
import type { Parameters } from './parameters'
import { pack, type Sequences } from './sequences'

/** Options of {@link EncoderLayer}. */
export interface EncoderLayerOptions {
  width: number
  heads: number
  /** The width inside the feed-forward network. */
  hiddenWidth: number
  /** `post` normalises after each residual sum, as the original Transformer does; `pre` before each sublayer. */
  norm: 'pre' | 'post'
}

/** Self-attention, then a two-layer ReLU network, each with a residual connection and a layer norm. */
export class EncoderLayer {
  readonly #norm: 'pre' | 'post'
  readonly #attention: MultiHeadAttention
  readonly #attentionNorm: LayerNorm
  readonly #expand: Dense
  readonly #contract: Dense
  readonly #feedForwardNorm: LayerNorm

  constructor(parameters: Parameters, name: string, options: EncoderLayerOptions) {
    const { width, hiddenWidth } = options
    this.#norm = options.norm
    this.#attention = new MultiHeadAttention(parameters, `${name}.attention`, options)
    this.#attentionNorm = new LayerNorm(parameters, `${name}.attentionNorm`, options)
    this.#expand = new Dense(parameters, `${name}.expand`, { inputWidth: width, outputWidth: hiddenWidth })
    this.#contract = new Dense(parameters, `${name}.contract`, {
      inputWidth: hiddenWidth,
      outputWidth: width,
    })
    this.#feedForwardNorm = new LayerNorm(parameters, `${name}.feedForwardNorm`, options)
  }

  apply<T extends tf.Tensor2D | tf.Tensor3D>(
    input: T,
    sequences: Sequences,
    dropout: Dropout = noDropout,
  ): T {
    const residual = (
      states: tf.Tensor2D,
      norm: LayerNorm,
      sublayer: (x: tf.Tensor2D) => tf.Tensor2D,
    ): tf.Tensor2D =>
      this.#norm === 'pre'
        ? tf.add(states, dropout(sublayer(norm.apply(states))))
        : norm.apply(tf.add<tf.Tensor2D>(states, dropout(sublayer(states))))
    return tf.tidy(() => {
      const { rows, packing, restore } = pack(input, sequences)
      const attended = residual(rows, this.#attentionNorm, (x) => this.#attention.apply(x, packing))
      return restore<T>(
        residual(attended, this.#feedForwardNorm, (x) =>
          this.#contract.apply(this.#expand.apply(x, { relu: true })),
        ),
      )
    })
  }
}

/** Options of {@link TransformerEncoder}. */
export interface EncoderOptions extends EncoderLayerOptions {
  /** With none, the encoder returns its input. */
  layers: number
}

/** A stack of encoder layers. A pre-norm stack ends with one more layer norm. */
export class TransformerEncoder {
  readonly #layers: EncoderLayer[]
  readonly #finalNorm?: LayerNorm

  constructor(parameters: Parameters, name: string, options: EncoderOptions) {
    this.#layers = Array.from(
      { length: options.layers },
      (_, index) => new EncoderLayer(parameters, `${name}.${index}`, options),
    )
    if (options.norm === 'pre' && options.layers > 0) {
      this.#finalNorm = new LayerNorm(parameters, `${name}.norm`, options)
    }
  }

  /** The output has the input's shape. Padding never changes a real position's output, and comes out as zeros. */
  apply<T extends tf.Tensor2D | tf.Tensor3D>(
    input: T,
    sequences: Sequences,
    dropout: Dropout = noDropout,
  ): T {
    return tf.tidy(() => {
      const { rows, packing, restore } = pack(input, sequences)
      const states = this.#layers.reduce(
        (below, layer) => layer.apply(below, packing, dropout),
        tf.clone(rows),
      )
      return restore<T>(this.#finalNorm?.apply(states) ?? states)
    })
  }
}
