import * as tf from '@tensorflow/tfjs-core'
import type { AffineOptions, Operations, Weighting } from '../core/operations'
import type { Packing } from '../core/packing'
import { noDropout, type Dropout } from './dropout'
import { kernelsWith } from './kernels/current'
import { asRows, gatherRows, multiply, sumRows, withShape } from './rows'

type Matrix = tf.Tensor2D

const column = (values: Float32Array): Matrix => tf.tensor2d(values, [values.length, 1])

function softmaxWithin(scores: Matrix, { lengths, sequenceOf }: Packing): Matrix {
  const largest = new Float32Array(lengths.length).fill(-Infinity)
  scores
    .dataSync()
    .forEach((score, row) => (largest[sequenceOf[row]] = Math.max(largest[sequenceOf[row]], score)))
  const shifts = new Float32Array(sequenceOf.length).map((_, row) => largest[sequenceOf[row]])
  const powers = tf.exp(tf.sub<Matrix>(scores, column(shifts)))
  return tf.div(powers, gatherRows(sumRows(powers, sequenceOf, lengths.length), sequenceOf))
}

/** The operations on tfjs's current backend, with gradients. Call them within `tf.tidy` or a gradient's scope. */
export class TfjsOperations implements Operations<Matrix> {
  readonly dropout: Dropout
  readonly #constants = new WeakSet<Matrix>()

  constructor(dropout: Dropout = noDropout) {
    this.dropout = dropout
  }

  constant(values: Float32Array, columns: number): Matrix {
    const matrix = tf.tensor2d(values, [values.length / columns, columns])
    this.#constants.add(matrix)
    return matrix
  }

  affine(input: Matrix, kernel: Matrix, bias?: Matrix, options: AffineOptions = {}): Matrix {
    const operands = [asRows('Dense', input, kernel.shape[0]), kernel, bias] as const
    const settings = { constantInput: this.#constants.has(input), ...options }
    const output = kernelsWith(...operands).affine(...operands, settings)
    return withShape(output, [...input.shape.slice(0, -1), kernel.shape[1]])
  }

  add(...terms: Matrix[]): Matrix {
    return terms.length === 2 ? tf.add(terms[0], terms[1]) : tf.addN(terms)
  }

  times(a: Matrix, b: Matrix): Matrix {
    return tf.mul(a, b)
  }

  concat(inputs: Matrix[]): Matrix {
    const joined = tf.concat(inputs, 1)
    if (inputs.every((input) => this.#constants.has(input))) this.#constants.add(joined)
    return joined
  }

  relu(input: Matrix): Matrix {
    return tf.relu(input)
  }

  tanh(input: Matrix): Matrix {
    return tf.tanh(input)
  }

  sigmoid(input: Matrix): Matrix {
    return tf.sigmoid(input)
  }

  layerNorm(input: Matrix, gain: Matrix, bias: Matrix): Matrix {
    const operands = [asRows('LayerNorm', input, gain.size), gain, bias] as const
    return withShape(kernelsWith(...operands).layerNorm(...operands), input.shape)
  }

  gather(table: Matrix, indices: Int32Array): Matrix {
    return gatherRows(table, indices)
  }

  attend(projections: Matrix[], sequences: Packing, heads: number): Matrix {
    return kernelsWith().attend(projections, sequences, heads)
  }

  pool(rows: Matrix, weights: Matrix, sequences: Packing, weighting: Weighting): Matrix {
    const { lengths, sequenceOf } = sequences
    const shares =
      weighting === 'softmax'
        ? softmaxWithin(weights, sequences)
        : tf.div<Matrix>(weights, column(Float32Array.from(sequenceOf, (sequence) => lengths[sequence])))
    // An outer product, since a broadcast is slow on the WebAssembly backend.
    const spread = multiply(shares, tf.ones<tf.Rank.R2>([1, rows.shape[1]]))
    return sumRows(tf.mul(rows, spread), sequenceOf, lengths.length)
  }

  scope(work: () => Matrix): Matrix {
    return tf.tidy(work)
  }
}
