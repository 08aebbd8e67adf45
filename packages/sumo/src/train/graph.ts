import {
  Dense,
  Embedding,
  gatherRows,
  LayerNorm,
  Parameters,
  positions,
  sumRows,
  TransformerEncoder,
  WeightedPooling,
  type Dropout,
} from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import { STATISTICS } from '../input/statistics'
import type { ModelConfig } from '../model/config'
import type { Model } from '../model/model'
import { embeddingRows, stateWidth, WORD_OUTPUTS } from '../model/weight-shapes'
import type { Batch } from './batch'
import { DocumentAttention, TreeRefinement, type Structure, type Structured } from './structure'

export interface Outputs extends Omit<Structured, 'vectors'> {
  /** The word head's logits, `[tokens, WORD_OUTPUTS]`. */
  words?: tf.Tensor2D
}

const CONSTANT = { constantInput: true }

/** The trainable model. Its parameters are named as ../model/weight-shapes.ts lists them. */
export class Graph {
  readonly parameters: Parameters
  readonly config: ModelConfig
  readonly #terms: Embedding
  readonly #statistics?: Dense
  readonly #states?: Dense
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
    this.config = config
    // The default deviation of 0.1 is the paper's N(0, 0.01).
    this.#terms = new Embedding(parameters, 'terms', { size: embeddingRows(config, vocabulary), width })
    if (config.statistics) this.#statistics = linear('statistics', STATISTICS, width)
    if (config.encoder !== 'none') this.#states = linear('states', stateWidth(config), width)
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
    const { roots, trees, vectors } = this.#structure.apply(sentences, batch, dropout)
    if (!this.#words) return { roots, trees }

    const words = this.#words
    const context = words.sentence.apply(tf.concat([vectors, roots[roots.length - 1]], 1))
    const terms = [words.token.apply(tokens), gatherRows(context, batch.sentences.sequenceOf)]
    if (statistics && words.statistics) terms.push(words.statistics.apply(statistics, CONSTANT))
    return { roots, trees, words: words.output.apply(tf.relu(tf.addN(terms))) }
  }

  #encodeSentences(
    { ids, states, sentences, documents, ordered }: Batch,
    statistics: tf.Tensor2D | undefined,
    dropout: Dropout,
  ): { tokens: tf.Tensor2D; sentences: tf.Tensor2D } {
    const { width, maxTokens } = this.config
    const inputs = [this.#terms.apply(ids)]
    if (statistics && this.#statistics) inputs.push(this.#statistics.apply(statistics, CONSTANT))
    if (states && this.#states) {
      const values = tf.tensor2d(states.values, [states.tokens.length, stateWidth(this.config)])
      inputs.push(sumRows(this.#states.apply(values, CONSTANT), states.tokens, ids.length))
    }
    const places = gatherRows(positions(maxTokens, width), sentences.placeOf)
    const tokens = this.#encoder.apply(
      tf.add<tf.Tensor2D>(dropout(tf.addN(inputs)), places),
      sentences,
      dropout,
    ) // equation 4
    const pooled = this.#pooling.apply(tokens, sentences) // equations 5 and 6
    if (!this.#positionNorm) return { tokens, sentences: pooled }
    const shown = tf.mul(
      gatherRows(positions(Math.max(...documents.lengths), width), documents.placeOf),
      tf.tensor2d(ordered, [ordered.length, 1]),
    )
    return { tokens, sentences: this.#positionNorm.apply(tf.add<tf.Tensor2D>(pooled, shown)) }
  }
}
