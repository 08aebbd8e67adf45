// Each function declares a layer's parameters and returns the layer, which then runs on any backend.
import type { AffineOptions, Declare, Initializer, Operations, Weighting } from './operations'
import type { Packing } from './packing'

/** A layer that treats each row alone. */
export type RowLayer<T> = (ops: Operations<T>, rows: T, options?: AffineOptions) => T

/** A layer over sequences that are laid end to end. */
export type SequenceLayer<T> = (ops: Operations<T>, rows: T, sequences: Packing) => T

/** Options of a dense layer. */
export interface DenseOptions {
  inputWidth: number
  outputWidth: number
  /** Default: `glorot`. */
  kernel?: Initializer
  /** Default: zeros. `false` leaves the bias out. */
  bias?: Initializer | false
}

/** `x · kernel + bias`. */
export function dense<T>(declare: Declare<T>, name: string, options: DenseOptions): RowLayer<T> {
  const { inputWidth, outputWidth } = options
  const kernel = declare(`${name}.kernel`, [inputWidth, outputWidth], options.kernel ?? 'glorot')
  const bias =
    options.bias === false
      ? undefined
      : declare(`${name}.bias`, [outputWidth], options.bias ?? { constant: 0 })
  return (ops, rows, settings) => ops.affine(rows, kernel, bias, settings)
}

/** Options of an embedding. */
export interface EmbeddingOptions {
  /** The number of ids. */
  size: number
  width: number
  /** Default: normal, with a deviation of 0.1. */
  initializer?: Initializer
}

/** A learned vector for each id. */
export function embedding<T>(
  declare: Declare<T>,
  name: string,
  { size, width, initializer = { deviation: 0.1 } }: EmbeddingOptions,
): (ops: Operations<T>, ids: Int32Array) => T {
  const table = declare(`${name}.table`, [size, width], initializer)
  return (ops, ids) => ops.gather(table, ids)
}

/** Layer normalisation (Ba et al. 2016). */
export function layerNorm<T>(declare: Declare<T>, name: string, { width }: { width: number }): RowLayer<T> {
  const gain = declare(`${name}.gain`, [width], { constant: 1 })
  const bias = declare(`${name}.bias`, [width], { constant: 0 })
  return (ops, rows) => ops.layerNorm(rows, gain, bias)
}

/** Multi-head self-attention (Vaswani et al. 2017, section 3.2). */
export function selfAttention<T>(
  declare: Declare<T>,
  name: string,
  { width, heads }: { width: number; heads: number },
): SequenceLayer<T> {
  if (!Number.isInteger(width / heads)) {
    throw new RangeError(`MultiHeadAttention: width ${width} is not a multiple of ${heads} heads`)
  }
  const square = { inputWidth: width, outputWidth: width }
  const projections = [
    dense(declare, `${name}.query`, square),
    // A key bias would shift a whole row of scores, which the softmax undoes.
    dense(declare, `${name}.key`, { ...square, bias: false }),
    dense(declare, `${name}.value`, square),
  ]
  const output = dense(declare, `${name}.output`, square)
  return (ops, rows, sequences) => {
    const projected = projections.map((project) => project(ops, rows))
    return output(ops, ops.attend(projected, sequences, heads))
  }
}

/** Options of one encoder layer. */
export interface EncoderLayerOptions {
  width: number
  heads: number
  /** The width inside the feed-forward network. */
  hiddenWidth: number
  /** `post` normalises after each residual sum, as the original Transformer does; `pre` before each sublayer. */
  norm: 'pre' | 'post'
}

/** Self-attention, then a two-layer ReLU network, each with a residual connection and a layer norm. */
export function encoderLayer<T>(
  declare: Declare<T>,
  name: string,
  options: EncoderLayerOptions,
): SequenceLayer<T> {
  const { width, hiddenWidth } = options
  const attention = selfAttention(declare, `${name}.attention`, options)
  const attentionNorm = layerNorm(declare, `${name}.attentionNorm`, options)
  const expand = dense(declare, `${name}.expand`, { inputWidth: width, outputWidth: hiddenWidth })
  const contract = dense(declare, `${name}.contract`, { inputWidth: hiddenWidth, outputWidth: width })
  const feedForwardNorm = layerNorm(declare, `${name}.feedForwardNorm`, options)
  return (ops, rows, sequences) => {
    const residual = (states: T, norm: RowLayer<T>, sublayer: (input: T) => T): T =>
      ops.scope(() =>
        options.norm === 'pre'
          ? ops.add(states, ops.dropout(sublayer(norm(ops, states))))
          : norm(ops, ops.add(states, ops.dropout(sublayer(states)))),
      )
    const attended = residual(rows, attentionNorm, (input) => attention(ops, input, sequences))
    return residual(attended, feedForwardNorm, (input) => contract(ops, expand(ops, input, { relu: true })))
  }
}

/** Options of a stack of encoder layers. */
export interface EncoderOptions extends EncoderLayerOptions {
  /** With none, the encoder returns its input. */
  layers: number
}

/** A stack of encoder layers. A pre-norm stack ends with one more layer norm. */
export function transformerEncoder<T>(
  declare: Declare<T>,
  name: string,
  options: EncoderOptions,
): SequenceLayer<T> {
  const layers = Array.from({ length: options.layers }, (_, index) =>
    encoderLayer(declare, `${name}.${index}`, options),
  )
  const norm = options.norm === 'pre' && layers.length > 0 && layerNorm(declare, `${name}.norm`, options)
  return (ops, rows, sequences) => {
    const states = layers.reduce((below, layer) => layer(ops, below, sequences), rows)
    return norm ? norm(ops, states) : states
  }
}

/** Options of weighted pooling. */
export interface PoolingOptions {
  width: number
  /** `softmax` normalises the learned weights; `linear` takes them as they are, over the sequence's length. */
  weighting: Weighting
}

/** One vector for each sequence: the sum of its rows under learned weights. */
export function weightedPooling<T>(
  declare: Declare<T>,
  name: string,
  { width, weighting }: PoolingOptions,
): SequenceLayer<T> {
  const score = dense(declare, name, { inputWidth: width, outputWidth: 1, bias: false })
  return (ops, rows, sequences) => ops.pool(rows, score(ops, rows), sequences, weighting)
}
