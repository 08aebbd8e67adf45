import {
  Dense,
  Embedding,
  gatherRows,
  LayerNorm,
  Parameters,
  positions,
  TransformerEncoder,
  WeightedPooling,
  type Dropout,
} from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { STATISTICS } from '../input/statistics'
import type { Model } from '../model/model'
import { embeddingRows, WORD_OUTPUTS } from '../model/weight-shapes'
import type { Batch } from './batch'
import { DocumentAttention, TreeRefinement, type Structure } from './structure'

export interface Outputs {
  /** The root probabilities of each iteration, `[documents, sentences]`. */
  roots: tf.Tensor2D[]
  /** The word head's logits, `[slots, WORD_OUTPUTS]`. */
  words?: tf.Tensor2D
}

/** The trainable model. Its parameters are named as ../model/weight-shapes.ts lists them. */
export class Graph {
  readonly parameters: Parameters
  readonly #width: number
  readonly #terms: Embedding
  readonly #statistics?: Dense
  readonly #encoder: TransformerEncoder
  readonly #pooling: WeightedPooling
  readonly #positionNorm?: LayerNorm
  readonly #structure: Structure
  readonly #words?: { token: Dense; statistics?: Dense; sentence: Dense; output: Dense }

  constructor({ config, vocabulary }: Omit<Model, 'weights'>, seed = 0) {
    const { width, wordHeadWidth } = config
    const parameters = (this.parameters = new Parameters({ seed }))
    const linear = (name: string, inputWidth: number, outputWidth: number): Dense =>
      new Dense(parameters, name, { inputWidth, outputWidth, bias: false })
    this.#width = width
    // The default deviation of 0.1 is the paper's N(0, 0.01).
    this.#terms = new Embedding(parameters, 'terms', { size: embeddingRows(config, vocabulary), width })
    if (config.statistics) this.#statistics = linear('statistics', STATISTICS, width)
    this.#encoder = new TransformerEncoder(parameters, 'sentence', config)
    this.#pooling = new WeightedPooling(parameters, 'pooling', { width, weighting: config.pooling })
    if (config.sentencePositions) this.#positionNorm = new LayerNorm(parameters, 'positionNorm', config)
    this.#structure = new (config.structure === 'tree' ? TreeRefinement : DocumentAttention)(
      parameters,
      config,
    )
    if (wordHeadWidth === 0) return
    this.#words = {
      token: linear('words.token', width, wordHeadWidth),
      statistics: config.statistics ? linear('words.statistics', STATISTICS, wordHeadWidth) : undefined,
      sentence: new Dense(parameters, 'words.sentence', {
        inputWidth: width + 1,
        outputWidth: wordHeadWidth,
      }),
      output: new Dense(parameters, 'words.output', {
        inputWidth: wordHeadWidth,
        outputWidth: WORD_OUTPUTS,
        kernel: { deviation: 0.05 },
        bias: { constant: -2 },
      }),
    }
  }

  /** Call within `tf.tidy` or a gradient's scope. */
  apply(batch: Batch, dropout: Dropout = (input) => input): Outputs {
    const statistics = batch.statistics && tf.tensor2d(batch.statistics, [batch.ids.length, STATISTICS])
    const { tokens, sentences } = this.#encodeSentences(batch, statistics, dropout) // Algorithm 2, line 1
    const { roots, vectors } = this.#structure.apply(sentences, batch, dropout)
    if (!this.#words) return { roots }

    const words = this.#words
    const described = tf.concat([vectors, tf.expandDims(roots[roots.length - 1], 2)], 2)
    const context = words.sentence.apply(tf.reshape<tf.Rank.R2>(described, [-1, this.#width + 1]))
    const terms = [words.token.apply(tokens), gatherRows(context, batch.cellOfSlot)]
    if (statistics && words.statistics) terms.push(words.statistics.apply(statistics))
    return { roots, words: words.output.apply(tf.relu(tf.addN(terms))) }
  }

  #encodeSentences(
    batch: Batch,
    statistics: tf.Tensor2D | undefined,
    dropout: Dropout,
  ): { tokens: tf.Tensor2D; sentences: tf.Tensor3D } {
    const { groups, lengths, longest } = batch
    const width = this.#width
    let embedded = this.#terms.apply(batch.ids)
    if (statistics && this.#statistics) embedded = tf.add(embedded, this.#statistics.apply(statistics))
    const sizes = groups.map(({ sentences, length }) => sentences * length)
    const masks = tf.split(tf.tensor1d(batch.tokenMask), sizes)
    // tfjs has no gradient for a split into one piece.
    const pieces = sizes.length > 1 ? tf.split(dropout(embedded), sizes) : [dropout(embedded)]
    const encoded = pieces.map((rows, index) => {
      const { sentences, length } = groups[index]
      const mask = tf.reshape<tf.Rank.R2>(masks[index], [sentences, length])
      const input = tf.add<tf.Tensor3D>(
        tf.reshape(rows, [sentences, length, width]),
        positions(length, width),
      )
      const states = this.#encoder.apply(input, mask, dropout) // equation 4
      const pooled = this.#pooling.apply(states, mask) // equations 5 and 6
      return { states: tf.reshape<tf.Rank.R2>(states, [-1, width]), pooled }
    })

    const cells = gatherRows(tf.concat(encoded.map(({ pooled }) => pooled)), batch.sentenceOfCell)
    let sentences = tf.reshape<tf.Rank.R3>(cells, [lengths.length, longest, width])
    if (this.#positionNorm) {
      const shown = tf.mul(positions(longest, width), tf.tensor3d(batch.ordered, [lengths.length, 1, 1]))
      sentences = this.#positionNorm.apply(tf.add<tf.Tensor3D>(sentences, shown))
    }
    return { tokens: tf.concat(encoded.map(({ states }) => states)), sentences }
  }
}
