// The network with gradients. Tree operations need rectangles, so documents of like length are padded together.
import { treeMarginals } from '@sumo/matrix-tree/tfjs'
import { gatherRows, multiply, sumRows, TfjsOperations, type Dropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { logSoftmaxOverHeads } from '../features/similarity'
import { pairRows, type Backend, type Batch, type Graph, type Structure, type Tree } from '../network/backend'

type Matrix = tf.Tensor2D

/** One more group costs about as much as this many rows of padding. */
const PADDING_WORTH_A_GROUP = 150

function groupByLength(lengths: readonly number[]): number[][] {
  const groups: number[][] = []
  const sorted = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a])
  sorted.forEach((document, rank) => {
    const group = groups.at(-1)
    const spared = group ? (lengths[group[0]] - lengths[document]) * (sorted.length - rank) : 0
    if (!group || spared > PADDING_WORTH_A_GROUP) groups.push([document])
    else group.push(document)
  })
  return groups
}

/** Documents padded to the longest of them, which comes first. */
export class PaddedGraph implements Graph<Matrix> {
  readonly documents: number[]
  readonly lengths: number[]
  /** For each of their sentences, its row in the batch, and its row here. */
  readonly batchRows: number[]
  readonly paddedRows: Int32Array
  readonly #batch: Batch
  readonly #ops: TfjsOperations

  constructor(ops: TfjsOperations, batch: Batch, documents: number[]) {
    const { lengths, starts } = batch.documents
    const rowsFrom = (firstOf: (document: number, index: number) => number): number[] =>
      documents.flatMap((document, index) =>
        Array.from({ length: lengths[document] }, (_, place) => firstOf(document, index) + place),
      )
    this.documents = documents
    this.lengths = documents.map((document) => lengths[document])
    this.batchRows = rowsFrom((document) => starts[document])
    this.paddedRows = Int32Array.from(rowsFrom((_, index) => index * this.lengths[0]))
    this.#batch = batch
    this.#ops = ops
  }

  pad(rows: Matrix): Matrix {
    const own = gatherRows(rows, Int32Array.from(this.batchRows))
    return sumRows(own, this.paddedRows, this.lengths.length * this.lengths[0])
  }

  /** As `[document, sentence, column]`, or for arcs `[document, head, dependent]`. */
  #byDocument(rows: Matrix): tf.Tensor3D {
    return tf.reshape(rows, [this.lengths.length, this.lengths[0], -1])
  }

  /** The scores in the shapes that `@sumo/matrix-tree/tfjs` takes. */
  shaped({ arcs, roots }: Tree<Matrix>): [tf.Tensor3D, Matrix] {
    return [this.#byDocument(arcs), tf.reshape(roots, [this.lengths.length, -1])]
  }

  pairs(...[valuesOf, columns]: Parameters<Graph<Matrix>['pairs']>): Matrix {
    const longest = this.lengths[0]
    const padded = new Float32Array(this.lengths.length * longest * longest * columns)
    this.documents.forEach((document, index) => {
      const [values, size] = [valuesOf(this.#batch.inputs[document]), this.lengths[index] * columns]
      for (let head = 0; values && head < this.lengths[index]; head++)
        padded.set(
          values.subarray(head * size, (head + 1) * size),
          (index * longest + head) * longest * columns,
        )
    })
    return this.#ops.constant(padded, columns)
  }

  dot(heads: Matrix, dependents: Matrix): Matrix {
    const products = multiply(this.#byDocument(heads), this.#byDocument(dependents), { transposeB: true })
    return tf.reshape(products, [-1, 1])
  }

  add(heads: Matrix, dependents: Matrix): Matrix {
    const [headRows, dependentRows] = pairRows(this.lengths.length, this.lengths[0])
    return tf.add(gatherRows(heads, headRows), gatherRows(dependents, dependentRows))
  }

  normalize(arcs: Matrix): Matrix {
    const [scores, longest] = [Float32Array.from(arcs.dataSync()), this.lengths[0]]
    this.lengths.forEach((length, index) =>
      logSoftmaxOverHeads(scores.subarray(index * longest ** 2), length, longest),
    )
    return this.#ops.constant(scores, 1)
  }

  marginals(scores: Tree<Matrix>): Tree<Matrix> {
    const { arcs, roots } = treeMarginals(...this.shaped(scores), { lengths: this.lengths })
    return { arcs: tf.reshape(arcs, [-1, 1]), roots: tf.reshape(roots, [-1, 1]) }
  }

  neighbours(
    arcs: Matrix,
    scalesOf: (sentences: number) => [number, number],
  ): (rows: Matrix) => [Matrix, Matrix] {
    const edges = this.#byDocument(arcs)
    const reversed = tf.transpose(edges, [0, 2, 1])
    // Scaling the sums costs less than scaling the edges.
    const sum = (weights: tf.Tensor3D, rows: Matrix, side: number): Matrix => {
      const [scales, size] = [new Float32Array(rows.size), rows.size / this.lengths.length]
      this.lengths.forEach((length, index) =>
        scales.fill(scalesOf(length)[side], index * size, (index + 1) * size),
      )
      const sums = tf.reshape(multiply(weights, this.#byDocument(rows)), rows.shape)
      return tf.mul(sums, tf.tensor2d(scales, rows.shape))
    }
    return (rows) => [sum(reversed, rows, 0), sum(edges, rows, 1)]
  }
}

/** Use it within `tf.tidy` or a gradient's scope. */
export function tfjsBackend(dropout?: Dropout): Backend<Matrix> {
  const ops = new TfjsOperations(dropout)
  return {
    ops,
    overGraphs(batch, sentences, induce) {
      const graphs = groupByLength(batch.documents.lengths).map((group) => new PaddedGraph(ops, batch, group))
      const parts = graphs.map((graph) =>
        induce(
          graph,
          sentences.map((rows) => graph.pad(rows)),
        ),
      )
      const order = Int32Array.from(graphs.flatMap(({ batchRows }) => batchRows))
      const join = (pick: (part: Structure<Matrix>) => Matrix): Matrix => {
        const unpadded = parts.map((part, index) => gatherRows(pick(part), graphs[index].paddedRows))
        return sumRows(tf.concat(unpadded), order, order.length)
      }
      return {
        roots: parts[0].roots.map((_, iteration) => join(({ roots }) => roots[iteration])),
        trees: parts.flatMap(({ trees }) => trees),
        vectors: join(({ vectors }) => vectors),
      }
    },
  }
}
