import { createDropout } from '@sumo/transformer-encoder'
import * as tf from '@tensorflow/tfjs-core'
import type { Weights } from '../model/model'
import type { Vocabulary } from '../model/vocabulary'
import { Graph } from './graph'
import type { Lesson } from './lesson'
import { lossOf } from './loss'
import { Adam } from './optimizer'
import type { Recipe, TrainingConfig } from './recipe'
import { seedFor } from './stream'

/** A graph and its optimiser: all the tensors of a run. */
export class Learner {
  readonly #graph: Graph
  readonly #adam: Adam
  readonly #training: TrainingConfig

  constructor({ model, training }: Recipe, vocabulary: Vocabulary) {
    this.#graph = new Graph({ config: model, vocabulary }, training.seed)
    this.#adam = new Adam(this.#graph.parameters, training)
    this.#training = training
  }

  load(weights: Weights, moments?: Weights): void {
    this.#graph.parameters.load(weights)
    if (moments) this.#adam.moments.load(moments)
  }

  get weights(): Weights {
    return this.#graph.parameters.save()
  }

  get moments(): Weights {
    return this.#adam.moments.save()
  }

  /** The loss, summed over the lessons, without dropout or an update. */
  measure(lessons: Lesson[]): number {
    return tf.tidy(() => lossOf(this.#graph, lessons, this.#training).dataSync()[0])
  }

  /** One update from the mean gradient of the batches' documents. Nothing changes if that is not finite. */
  learn(batches: Lesson[][], rate: number, step: number): { loss: number; gradientNorm: number } {
    const training = this.#training
    const { variables } = this.#graph.parameters
    const dropout = createDropout(training.dropout, seedFor(training, 'dropout', step))
    const documents = batches.flat().length
    return tf.tidy(() => {
      let sums: tf.Tensor[] = []
      let loss = 0
      for (const lessons of batches) {
        const earlier = sums
        sums = tf.tidy(() => {
          const { value, grads } = tf.variableGrads(
            () => lossOf(this.#graph, lessons, training, dropout),
            [...variables.values()],
          )
          loss += value.dataSync()[0] / documents
          return [...variables.values()].map(({ name }, index) =>
            earlier[index] ? tf.add(earlier[index], grads[name]) : grads[name],
          )
        })
        tf.dispose(earlier)
      }
      const squares = sums.map((sum) => tf.sum(tf.square(sum)))
      const gradientNorm = Math.sqrt(tf.addN(squares).dataSync()[0]) / documents
      if (!Number.isFinite(loss)) throw new Error(`the loss is ${loss}`)
      if (!Number.isFinite(gradientNorm)) {
        const name = [...variables.keys()].find((_, index) => !Number.isFinite(squares[index].dataSync()[0]))
        throw new Error(`the gradient of ${name ?? 'the model'} is not finite`)
      }
      const clip = training.clipNorm > 0 ? Math.min(1, training.clipNorm / gradientNorm) : 1
      this.#adam.update(sums, clip / documents, rate, step)
      return { loss, gradientNorm }
    })
  }

  dispose(): void {
    this.#graph.parameters.dispose()
    this.#adam.moments.dispose()
  }
}
