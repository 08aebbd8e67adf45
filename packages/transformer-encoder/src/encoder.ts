import * as tf from '@tensorflow/tfjs-core'
import { MultiHeadAttention } from './attention'
import { Dense } from './dense'
import { noDropout, type Dropout } from './dropout'
import { LayerNorm } from './layer-norm'
import type { Parameters } from './parameters'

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

  apply(input: tf.Tensor3D, mask: tf.Tensor2D, dropout: Dropout = noDropout): tf.Tensor3D {
    const residual = (
      states: tf.Tensor3D,
      norm: LayerNorm,
      sublayer: (x: tf.Tensor3D) => tf.Tensor3D,
    ): tf.Tensor3D =>
      this.#norm === 'pre'
        ? tf.add(states, dropout(sublayer(norm.apply(states))))
        : norm.apply(tf.add<tf.Tensor3D>(states, dropout(sublayer(states))))
    return tf.tidy(() => {
      const attended = residual(input, this.#attentionNorm, (x) => this.#attention.apply(x, mask))
      return residual(attended, this.#feedForwardNorm, (x) =>
        this.#contract.apply(tf.relu(this.#expand.apply(x))),
      )
    })
  }
}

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

  /** `[batch, length, width]` in and out. Padding (0 in `mask`) never changes a real position's output. */
  apply(input: tf.Tensor3D, mask: tf.Tensor2D, dropout: Dropout = noDropout): tf.Tensor3D {
    return tf.tidy(() => {
      const states = this.#layers.reduce((below, layer) => layer.apply(below, mask, dropout), tf.clone(input))
      return this.#finalNorm?.apply(states) ?? states
    })
  }
}
