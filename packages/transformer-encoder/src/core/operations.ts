import type { Packing } from './packing'

/** How a parameter starts: a constant, a normal draw with this standard deviation, or Glorot's uniform draw. */
export type Initializer = { constant: number } | { deviation: number } | 'glorot'

/** A parameter's values, outside any backend. */
export interface Weight {
  shape: number[]
  data: Float32Array
}

/** Gives a layer one of its parameters: a new variable in training, and a saved tensor afterwards. */
export type Declare<T> = (name: string, shape: number[], initializer: Initializer) => T

/** Options of a dense layer's call. */
export interface AffineOptions {
  /** Applies a ReLU to the result. */
  relu?: boolean
  /** Spares the input's gradient, which is the larger part of the work for a wide input. */
  constantInput?: boolean
}

/** `softmax` normalises the weights within each sequence; `linear` divides them by its length. */
export type Weighting = 'softmax' | 'linear'

/** What a layer may do with a backend's matrices, `T`. No operation changes its inputs. */
export interface Operations<T> {
  /** A matrix of row-major values, which has no gradient. */
  constant(values: Float32Array, columns: number): T
  /** `input · kernel + bias`. */
  affine(input: T, kernel: T, bias?: T, options?: AffineOptions): T
  /** The sum of matrices of one shape. */
  add(...terms: T[]): T
  /** The element-wise product of two matrices of one shape. */
  times(a: T, b: T): T
  /** The matrices side by side. */
  concat(inputs: T[]): T
  relu(input: T): T
  tanh(input: T): T
  sigmoid(input: T): T
  layerNorm(input: T, gain: T, bias: T): T
  /** The rows of `table` at `indices`. */
  gather(table: T, indices: Int32Array): T
  /** Multi-head attention within each sequence, from its queries, keys and values. */
  attend(projections: T[], sequences: Packing, heads: number): T
  /** One row for each sequence: the sum of its rows, each weighted by its entry in the column `weights`. */
  pool(rows: T, weights: T, sequences: Packing, weighting: Weighting): T
  /** Does nothing outside training. */
  dropout(input: T): T
  /** Runs `work`, and frees every matrix that it made but the result. */
  scope(work: () => T): T
}
