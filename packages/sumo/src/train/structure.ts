// From sentence vectors to root probabilities: Liu, Titov and Lapata 2019, sections 2.1 and 2.2.
import { treeMarginals } from '@sumo/matrix-tree/tfjs'
import {
  Dense,
  gatherRows,
  multiply,
  sumRows,
  TransformerEncoder,
  type Dropout,
  type Parameters,
} from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { PAIR_FEATURES } from '../input/pair-features'
import { hopScales, type ModelConfig } from '../model/config'
import type { Batch } from './batch'
import type { Grid } from './grid'

/** `[documents, head, dependent]` and `[documents, dependent]`, in log space. */
export interface TreeScores {
  grid: Grid
  arcs: tf.Tensor3D
  roots: tf.Tensor2D
}

export interface Structured {
  /** The root probabilities of each iteration, `[sentences, 1]`. */
  roots: tf.Tensor2D[]
  /** The scores of the last iteration, for each grid; none for the Transformer baselines. */
  trees: TreeScores[]
  /** The sentence vectors that the last iteration read. */
  vectors: tf.Tensor2D
}

export interface Structure {
  apply(sentences: tf.Tensor2D, batch: Batch, dropout: Dropout): Structured
}

// About one sentence in ten is a root, so training starts there.
const rootScorer = (parameters: Parameters, name: string, width: number): Dense =>
  new Dense(parameters, name, {
    inputWidth: width,
    outputWidth: 1,
    kernel: { deviation: 0.02 },
    bias: { constant: -2 },
  })

/** Algorithm 2: the structured summarization model. */
export class TreeRefinement implements Structure {
  readonly #config: ModelConfig
  readonly #iterations: { root: Dense; arc: Dense; pair?: Dense; hop?: Dense }[] = []

  constructor(parameters: Parameters, config: ModelConfig) {
    const { width, documentLayers } = config
    this.#config = config
    for (let k = 1; k <= documentLayers; k++) {
      const arc = {
        inputWidth: width,
        outputWidth: width,
        kernel: { deviation: 0.2 / width },
        bias: false as const,
      }
      this.#iterations.push({
        root: rootScorer(parameters, `tree.${k}.root`, width),
        arc: new Dense(parameters, `tree.${k}.arc`, arc),
        pair: config.pairFeatures
          ? new Dense(parameters, `tree.${k}.pair`, {
              inputWidth: PAIR_FEATURES,
              outputWidth: 1,
              kernel: { constant: 0 },
              bias: false,
            })
          : undefined,
        hop:
          k < documentLayers
            ? new Dense(parameters, `tree.${k}.hop`, { inputWidth: 3 * width, outputWidth: width })
            : undefined,
      })
    }
  }

  apply(sentences: tf.Tensor2D, { grids }: Batch): Structured {
    const parts = grids.map((grid) => this.#refine(gatherRows(sentences, grid.sentences), grid))
    const order = Int32Array.from(grids.flatMap((grid) => [...grid.sentences]))
    const join = (pick: (part: Structured) => tf.Tensor2D): tf.Tensor2D =>
      sumRows(tf.concat(parts.map(pick)), order, order.length)
    return {
      roots: this.#iterations.map((_, index) => join(({ roots }) => roots[index])),
      trees: parts.flatMap(({ trees }) => trees),
      vectors: join(({ vectors }) => vectors),
    }
  }

  #refine(rows: tf.Tensor2D, grid: Grid): Structured {
    const { lengths, longest, cellOf, prior, pairs } = grid
    const shape: [number, number, number] = [lengths.length, longest, longest]
    const cells = lengths.length * longest
    const unpadded = (values: tf.Tensor): tf.Tensor2D => gatherRows(tf.reshape(values, [cells, -1]), cellOf)
    const sentences = tf.reshape<tf.Rank.R3>(sumRows(rows, cellOf, cells), [lengths.length, longest, -1])
    const priorScores = prior && tf.tensor3d(prior, shape)
    const features = pairs && tf.tensor4d(pairs, [...shape, PAIR_FEATURES])
    const roots: tf.Tensor2D[] = []
    let vectors = sentences // line 2
    for (let k = 1; ; k++) {
      const { root, arc, pair, hop } = this.#iterations[k - 1]
      const rootScores = tf.reshape<tf.Rank.R2>(root.apply(vectors), [lengths.length, longest]) // lines 4 and 9, equation 9
      const bilinear = multiply(arc.apply(vectors), vectors, { transposeB: true }) // lines 5 and 9, equation 10
      let arcs = priorScores ? tf.add<tf.Tensor3D>(priorScores, tf.tanh(bilinear)) : bilinear
      if (pair && features)
        arcs = tf.add(arcs, tf.reshape(pair.apply(features, { constantInput: true }), shape))
      const tree = treeMarginals(arcs, rootScores, { lengths }) // lines 6 and 10, equation 11
      roots.push(unpadded(tree.roots))
      if (!hop) return { roots, trees: [{ grid, arcs, roots: rootScores }], vectors: unpadded(vectors) }
      vectors = this.#propagate(tree.arcs, sentences, k, hop, lengths) // line 7
    }
  }

  /** k-Hop-Propagation. As printed, its sums run over z[i] and line 17 lags a hop behind; both are slips. */
  #propagate(
    edges: tf.Tensor3D,
    sentences: tf.Tensor3D,
    k: number,
    hop: Dense,
    lengths: readonly number[],
  ): tf.Tensor3D {
    // Scaling the sums costs less than scaling the edges.
    const [parentScale, childScale] = (['parent', 'child'] as const).map((side) => {
      const size = sentences.size / lengths.length
      const values = new Float32Array(sentences.size)
      lengths.forEach((length, document) =>
        values.fill(hopScales(this.#config, length)[side], document * size, (document + 1) * size),
      )
      return tf.tensor3d(values, sentences.shape)
    })
    const reversed = tf.transpose(edges, [0, 2, 1])
    let states = sentences // line 13
    for (let step = 1; step <= k; step++) {
      const parents = tf.mul<tf.Tensor3D>(multiply(reversed, states), parentScale) // line 15
      const children = tf.mul<tf.Tensor3D>(multiply(edges, states), childScale) // line 16
      states = tf.tanh(hop.apply(tf.concat([parents, children, states], 2))) // line 17
    }
    return states
  }
}

/** The Transformer baselines. */
export class DocumentAttention implements Structure {
  readonly #encoder: TransformerEncoder
  readonly #root: Dense

  constructor(parameters: Parameters, config: ModelConfig) {
    this.#encoder = new TransformerEncoder(parameters, 'document', {
      ...config,
      layers: config.documentLayers,
    })
    this.#root = rootScorer(parameters, 'root', config.width)
  }

  apply(sentences: tf.Tensor2D, { documents }: Batch, dropout: Dropout): Structured {
    const vectors = this.#encoder.apply(sentences, documents, dropout) // equation 7
    return { roots: [tf.sigmoid(this.#root.apply(vectors))], trees: [], vectors } // equation 8
  }
}
