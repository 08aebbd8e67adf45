import { createDropout, Parameters, type Dropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import type { Vocabulary } from '../config/vocabulary'
import type { Weights } from '../model/model'
import { createNetwork } from '../network/network'
import { tokensIn, type TrainingExample } from './example'
import { lossOf } from './loss'
import { Adam } from './optimizer'
import type { Plugin } from './plugin'
import type { FullRecipe, TrainingConfig } from './recipe'
import { seedFor } from './stream'

/** Whole documents differ so in length that a mean over them would favour the long; this many tokens count as one. */
const TOKENS_A_DOCUMENT = 700

/** A network and its optimiser: all the tensors of a run. */
export class Learner {
  readonly #parameters: Parameters
  readonly #loss: (examples: TrainingExample[], dropout?: Dropout) => tf.Scalar
  readonly #adam: Adam
  readonly #training: TrainingConfig
  readonly #readsWhole: boolean

  constructor({ model: config, training }: FullRecipe, vocabulary: Vocabulary, plugin?: Plugin) {
    this.#parameters = new Parameters({ seed: training.seed })
    const network = createNetwork(this.#parameters.declare, { config, vocabulary, plugin })
    this.#loss = (examples, dropout) =>
      lossOf(network, examples, { model: config, training, plugin, dropout })
    this.#adam = new Adam(this.#parameters, training)
    this.#training = training
    this.#readsWhole = config.reading === 'whole'
  }

  load(weights: Weights, moments?: Weights): void {
    this.#parameters.load(weights)
    if (moments) this.#adam.moments.load(moments)
  }

  get weights(): Weights {
    return this.#parameters.save()
  }

  get moments(): Weights {
    return this.#adam.moments.save()
  }

  /** The loss, summed over the examples, without dropout or an update. */
  measure(examples: TrainingExample[]): number {
    return tf.tidy(() => this.#loss(examples).dataSync()[0])
  }

  /** One update from the mean gradient of the batches' documents. Nothing changes if that is not finite. */
  learn(batches: TrainingExample[][], rate: number, step: number): { loss: number; gradientNorm: number } {
    const training = this.#training
    const { variables } = this.#parameters
    const dropout = createDropout(training.dropout, seedFor(training, 'dropout', step))
    const documents = batches.flat().length
    const size = this.#readsWhole ? Math.max(1, tokensIn(batches.flat()) / TOKENS_A_DOCUMENT) : documents
    return tf.tidy(() => {
      let sums: (tf.Tensor | undefined)[] = []
      let loss = 0
      for (const examples of batches) {
        const earlier = sums
        sums = tf.tidy(() => {
          const { value, grads } = tf.variableGrads(
            () => this.#loss(examples, dropout),
            [...variables.values()],
          )
          loss += value.dataSync()[0] / documents
          return [...variables.values()].map(({ name }, index) => {
            const [sum, gradient] = [earlier[index], grads[name] as tf.Tensor | undefined]
            return sum && gradient ? tf.add(sum, gradient) : (sum?.clone() ?? gradient)
          })
        })
        tf.dispose(earlier)
      }
      const squares = sums.map((sum) => (sum ? tf.sum(tf.square(sum)) : tf.scalar(0)))
      const gradientNorm = Math.sqrt(tf.addN(squares).dataSync()[0]) / size
      if (!Number.isFinite(loss)) throw new Error(`the loss is ${loss}`)
      if (!Number.isFinite(gradientNorm)) {
        const name = [...variables.keys()].find((_, index) => !Number.isFinite(squares[index].dataSync()[0]))
        throw new Error(`the gradient of ${name ?? 'the model'} is not finite`)
      }
      const clip = training.clipNorm > 0 ? Math.min(1, training.clipNorm / gradientNorm) : 1
      this.#adam.update(sums, clip / size, rate, step)
      return { loss, gradientNorm }
    })
  }

  dispose(): void {
    this.#parameters.dispose()
    this.#adam.moments.dispose()
  }
}
