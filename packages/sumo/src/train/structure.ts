// From sentence vectors to root probabilities: Liu, Titov and Lapata 2019, sections 2.1 and 2.2.
import { treeMarginals } from '@sumo/matrix-tree/tfjs'
import { Dense, multiply, TransformerEncoder, type Dropout, type Parameters } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { hopScales, type ModelConfig } from '../model/config'
import type { Batch } from './batch'

export interface Structured {
  /** The root probabilities of each iteration, `[documents, sentences]`. */
  roots: tf.Tensor2D[]
  /** The vectors that the last of them came from. */
  vectors: tf.Tensor3D
}

export interface Structure {
  apply(sentences: tf.Tensor3D, batch: Batch, dropout: Dropout): Structured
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
  readonly #iterations: { root: Dense; arc: Dense; hop?: Dense }[] = []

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
        hop:
          k < documentLayers
            ? new Dense(parameters, `tree.${k}.hop`, { inputWidth: 3 * width, outputWidth: width })
            : undefined,
      })
    }
  }

  apply(sentences: tf.Tensor3D, { lengths, longest, prior }: Batch): Structured {
    const priorScores = prior && tf.tensor3d(prior, [lengths.length, longest, longest])
    const roots: tf.Tensor2D[] = []
    let vectors = sentences // line 2
    this.#iterations.forEach(({ root, arc, hop }, index) => {
      const rootScores = tf.reshape<tf.Rank.R2>(root.apply(vectors), [lengths.length, longest]) // lines 4 and 9, equation 9
      const bilinear = multiply(arc.apply(vectors), vectors, { transposeB: true }) // lines 5 and 9, equation 10
      const arcScores = priorScores ? tf.add<tf.Tensor3D>(priorScores, tf.tanh(bilinear)) : bilinear
      const tree = treeMarginals(arcScores, rootScores, { lengths }) // lines 6 and 10, equation 11
      roots.push(tree.roots)
      if (hop) vectors = this.#propagate(tree.arcs, sentences, index + 1, hop, lengths) // line 7
    })
    return { roots, vectors }
  }

  /** k-Hop-Propagation. As printed, its sums run over z[i] and line 17 lags a hop behind; both are slips. */
  #propagate(
    edges: tf.Tensor3D,
    sentences: tf.Tensor3D,
    k: number,
    hop: Dense,
    lengths: number[],
  ): tf.Tensor3D {
    const scale = (side: 'parent' | 'child'): tf.Tensor3D =>
      tf.tensor3d(
        lengths.map((length) => hopScales(this.#config, length)[side]),
        [lengths.length, 1, 1],
      )
    const toParents = tf.mul<tf.Tensor3D>(tf.transpose(edges, [0, 2, 1]), scale('parent'))
    const toChildren = tf.mul<tf.Tensor3D>(edges, scale('child'))
    let states = sentences // line 13
    for (let step = 1; step <= k; step++) {
      const parents = multiply(toParents, states) // line 15
      const children = multiply(toChildren, states) // line 16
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

  apply(sentences: tf.Tensor3D, { lengths, longest, sentenceMask }: Batch, dropout: Dropout): Structured {
    const mask = tf.tensor2d(sentenceMask, [lengths.length, longest])
    const vectors = this.#encoder.apply(sentences, mask, dropout) // equation 7
    const roots = tf.sigmoid(tf.reshape<tf.Rank.R2>(this.#root.apply(vectors), mask.shape)) // equation 8
    return { roots: [roots], vectors }
  }
}
