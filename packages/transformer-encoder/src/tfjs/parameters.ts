import { createRandom, randomNormal, type Random } from '@sumo/internal/random'
import * as tf from '@tensorflow/tfjs-core'
import type { Declare, Initializer, Weight } from '../core/operations'

/** The named, trainable variables of a network. The same seed gives the same start on every backend. */
export class Parameters {
  readonly #variables = new Map<string, tf.Variable>()
  readonly #random: Random

  constructor({ seed = 0 }: { seed?: number } = {}) {
    this.#random = createRandom(seed)
  }

  /** Every variable by name, in order of creation. */
  get variables(): ReadonlyMap<string, tf.Variable> {
    return this.#variables
  }

  /** `create`, as the layers of `@sumo/transformer-encoder/core` take it. */
  readonly declare: Declare<tf.Tensor2D> = (name, shape, initializer) =>
    this.create(name, shape, initializer) as tf.Tensor2D

  create(name: string, shape: number[], initializer: Initializer): tf.Variable {
    if (this.#variables.has(name)) throw new Error(`Parameters.create: "${name}" exists already`)
    const values = new Float32Array(tf.util.sizeFromShape(shape))
    const glorotLimit = Math.sqrt(6 / (shape[0] + shape[shape.length - 1]))
    for (let index = 0; index < values.length; index++) {
      if (initializer === 'glorot') values[index] = (2 * this.#random() - 1) * glorotLimit
      else if ('constant' in initializer) values[index] = initializer.constant
      else values[index] = randomNormal(this.#random) * initializer.deviation
    }
    const variable = tf.tidy(() => tf.variable(tf.tensor(values, shape)))
    this.#variables.set(name, variable)
    return variable
  }

  /** A copy of every variable's values. */
  save(): Map<string, Weight> {
    const weights = new Map<string, Weight>()
    for (const [name, variable] of this.#variables) {
      weights.set(name, { shape: [...variable.shape], data: Float32Array.from(variable.dataSync()) })
    }
    return weights
  }

  /** Sets every variable; nothing changes if one is missing or has another shape. */
  load(weights: ReadonlyMap<string, Weight>): void {
    const pairs = [...this.#variables].map(([name, variable]) => {
      const weight = weights.get(name)
      if (weight && tf.util.arraysEqual(weight.shape, variable.shape)) return { weight, variable }
      const found = weight ? `[${weight.shape.join(', ')}]` : 'nothing'
      throw new Error(`Parameters.load: "${name}" needs shape [${variable.shape.join(', ')}], got ${found}`)
    })
    tf.tidy(() =>
      pairs.forEach(({ weight, variable }) => variable.assign(tf.tensor(weight.data.slice(), weight.shape))),
    )
  }

  dispose(): void {
    for (const variable of this.#variables.values()) variable.dispose()
    this.#variables.clear()
  }
}
