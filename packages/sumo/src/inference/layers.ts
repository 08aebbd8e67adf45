import type { ModelConfig } from '../model/config'
import type { Model } from '../model/model'
import type { Arena, Matrix } from './arena'

/** The layers of `@sumo/transformer-encoder`, forward only, on sequences laid end to end with no padding. */
export class Layers {
  readonly #arena: Arena
  readonly #config: ModelConfig
  readonly #weights = new Map<string, Matrix>()

  constructor(arena: Arena, { config, weights }: Model) {
    this.#arena = arena
    this.#config = config
    for (const [name, { shape, data }] of weights) {
      const columns = shape[shape.length - 1]
      this.#weights.set(name, arena.store(data, data.length / columns, columns))
    }
  }

  weight(name: string): Matrix {
    const weight = this.#weights.get(name)
    if (!weight) throw new Error(`the model has no tensor "${name}"`)
    return weight
  }

  /** Adds `input · kernel + bias` to `sum`. */
  dense(name: string, input: Matrix, sum?: Matrix): Matrix {
    const output = this.#arena.multiply(input, this.weight(`${name}.kernel`), sum)
    const bias = this.#weights.get(`${name}.bias`)
    return bias ? this.#arena.addRows(output, bias) : output
  }

  /** `dense` of the inputs side by side, without copying them there. */
  denseOfJoined(name: string, inputs: Matrix[]): Matrix {
    const kernel = this.weight(`${name}.kernel`)
    const sum = this.#arena.zeros(inputs[0].rows, kernel.columns)
    let row = 0
    for (const input of inputs)
      this.#arena.multiply(input, this.#arena.rowsOf(kernel, row, (row += input.columns)), sum)
    return this.#arena.addRows(sum, this.weight(`${name}.bias`))
  }

  /** `dense` with one output, as numbers. */
  score(name: string, input: Matrix): Float32Array {
    const bias = this.#weights.get(`${name}.bias`)
    const scores = this.#arena.zeros(input.rows, 1)
    if (bias) this.#arena.view(scores).fill(this.#arena.view(bias)[0])
    return this.#arena.view(this.#arena.multiply(input, this.weight(`${name}.kernel`), scores)).slice()
  }

  norm(name: string, input: Matrix, output?: Matrix): Matrix {
    return this.#arena.layerNorm(input, this.weight(`${name}.gain`), this.weight(`${name}.bias`), output)
  }

  /** Equations 2 and 3, in place. */
  encode(name: string, layers: number, states: Matrix, starts: readonly number[]): Matrix {
    const arena = this.#arena
    const isPreNorm = this.#config.norm === 'pre'
    const residual = (norm: string, addSublayer: (input: Matrix) => void): void =>
      arena.scope(() => {
        addSublayer(isPreNorm ? this.norm(norm, states) : states)
        if (!isPreNorm) this.norm(norm, states, states)
      })
    for (let index = 0; index < layers; index++) {
      const layer = `${name}.${index}`
      residual(`${layer}.attentionNorm`, (input) => {
        const projections = ['query', 'key', 'value'].map((part) =>
          this.dense(`${layer}.attention.${part}`, input),
        )
        this.dense(`${layer}.attention.output`, arena.attend(projections, starts, this.#config.heads), states)
      })
      residual(`${layer}.feedForwardNorm`, (input) => {
        this.dense(`${layer}.contract`, arena.activate('relu', this.dense(`${layer}.expand`, input)), states)
      })
    }
    return isPreNorm && layers > 0 ? this.norm(`${name}.norm`, states, states) : states
  }

  /** Equations 5 and 6. */
  pool(name: string, states: Matrix, starts: readonly number[]): Matrix {
    const arena = this.#arena
    const weights = this.score(name, states)
    const count = starts.length - 1
    for (let run = 0; run < count; run++) {
      const [start, end] = [starts[run], starts[run + 1]]
      let total = end - start
      if (this.#config.pooling === 'softmax') {
        let largest = -Infinity
        for (let at = start; at < end; at++) largest = Math.max(largest, weights[at])
        total = 0
        for (let at = start; at < end; at++) total += weights[at] = Math.exp(weights[at] - largest)
      }
      for (let at = start; at < end; at++) weights[at] /= total
    }
    const { address } = arena.store(weights, 1, weights.length)
    const pooled = arena.zeros(count, states.columns)
    for (let run = 0; run < count; run++) {
      const shares = { address: address + 4 * starts[run], rows: 1, columns: starts[run + 1] - starts[run] }
      arena.multiply(
        shares,
        arena.rowsOf(states, starts[run], starts[run + 1]),
        arena.rowsOf(pooled, run, run + 1),
      )
    }
    return pooled
  }
}
