import { Packing, type Operations } from '@sumo/transformer-encoder/core'
import type { ModelInput } from '../features/featurizer'

/** Inputs laid end to end. */
export interface Batch {
  inputs: readonly ModelInput[]
  /** Tokens into sentences. */
  sentences: Packing
  /** Sentences into inputs. */
  documents: Packing
}

export function toBatch(inputs: readonly ModelInput[]): Batch {
  return {
    inputs,
    sentences: new Packing(inputs.flatMap(({ lengths }) => lengths)),
    documents: new Packing(inputs.map(({ lengths }) => lengths.length)),
  }
}

export function concatenate(parts: readonly ArrayLike<number>[]): Float32Array {
  if (parts.length === 1 && parts[0] instanceof Float32Array) return parts[0]
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

/** One of the inputs' matrices, for the whole batch. */
export function matrixOf<T>(
  ops: Operations<T>,
  { inputs }: Batch,
  key: 'tokenFeatures' | 'sentenceFeatures' | 'cueFeatures' | 'states',
  columns: number,
): T {
  return ops.constant(concatenate(inputs.map((input) => input[key] ?? [])), columns)
}

/** Scores or probabilities: a column with a row for each pair of sentences, and one with a row for each sentence. */
export interface Tree<T> {
  arcs: T
  roots: T
}

/** The complete graphs over the sentences of one or more documents, and the operations on their arcs. */
export interface Graph<T> {
  /** The documents' indices in the batch. */
  documents: number[]
  /** A matrix that has a row for each pair, from each document's input. */
  pairs(valuesOf: (input: ModelInput) => Float32Array | undefined, columns: number): T
  /** For each pair, the dot product of its head's row of `heads` and its dependent's row of `dependents`. */
  dot(heads: T, dependents: T): T
  /** For each pair, the sum of those two rows. */
  add(heads: T, dependents: T): T
  /** The log-softmax over each dependent's heads. It passes no gradient. */
  normalize(arcs: T): T
  /** By the Matrix-Tree theorem, over forests. */
  marginals(scores: Tree<T>): Tree<T>
  /**
   * Gives a function that sums, for each sentence, its parents' rows and its children's, each weighted by its arc.
   * `scalesOf` gives the two sums' factors in a document of that many sentences.
   */
  neighbours(arcs: T, scalesOf: (sentences: number) => [number, number]): (rows: T) => [T, T]
}

/** What a document-level model makes of sentence vectors. */
export interface Structure<T> {
  /** The root probabilities of each iteration. */
  roots: T[]
  /** For each graph, the scores of each iteration and of any learned prior; none for the Transformer baselines. */
  trees: { graph: Graph<T>; scores: Tree<T>[]; learnedPrior?: T }[]
  /** The sentence vectors that the last iteration read. */
  vectors: T
}

/** Everything that the network may do with a backend's matrices. */
export interface Backend<T> {
  ops: Operations<T>
  /** Groups a batch into graphs, calls `induce` with each and its rows of `sentences`, and joins the results. */
  overGraphs(
    batch: Batch,
    sentences: T[],
    induce: (graph: Graph<T>, sentences: T[]) => Structure<T>,
  ): Structure<T>
}

/** For each pair of `documents` graphs of `size` sentences, the row of its head and the row of its dependent. */
export function pairRows(documents: number, size: number): [Int32Array, Int32Array] {
  const [heads, dependents] = [
    new Int32Array(documents * size * size),
    new Int32Array(documents * size * size),
  ]
  for (let head = 0, pair = 0; head < documents * size; head++) {
    for (let place = 0; place < size; place++, pair++) {
      heads[pair] = head
      dependents[pair] = head - (head % size) + place
    }
  }
  return [heads, dependents]
}
