// The forward pass of ../train/graph.ts for one passage, without tfjs. A test holds the two equal.
import { sinusoids } from '@sumo/internal/sinusoids'
import { marginals } from '@sumo/matrix-tree'
import { PAIR_FEATURES } from '../input/pair-features'
import type { Passage } from '../input/passage'
import { STATISTICS } from '../input/statistics'
import { hopScales, type ModelConfig } from '../model/config'
import type { Model } from '../model/model'
import { stateWidth } from '../model/weight-shapes'
import { Arena, type Matrix } from './arena'
import { Layers } from './layers'

export interface TreeScores {
  /** `[head × n + dependent]`, in log space. */
  arcs: Float32Array
  roots: Float32Array
}

export interface Prediction {
  /** For each sentence, the probability that it is a root. */
  roots: Float64Array
  /** The scores of each iteration; none for the Transformer baselines. */
  trees: TreeScores[]
  /** For each token, the word head's `WORD_OUTPUTS` logits. */
  words?: Float32Array
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit))

export class Network {
  readonly #arena: Arena
  readonly #layers: Layers
  readonly #config: ModelConfig
  readonly #positions: Matrix

  static async create(model: Model): Promise<Network> {
    return new Network(await Arena.create(), model)
  }

  private constructor(arena: Arena, model: Model) {
    const { maxTokens, maxSentences, width } = model.config
    const longest = Math.max(maxTokens, maxSentences)
    this.#arena = arena
    this.#layers = new Layers(arena, model)
    this.#config = model.config
    this.#positions = arena.store(sinusoids(longest, width), longest, width)
  }

  predict(passage: Passage): Prediction {
    const [arena, layers, config] = [this.#arena, this.#layers, this.#config]
    const { starts, lengths } = passage.tokens
    const count = passage.ids.length
    const sentenceOf = new Int32Array(count)
    const placeOf = new Int32Array(count)
    for (let sentence = 0, token = 0; token < count; token++) {
      if (token === starts[sentence + 1]) sentence++
      sentenceOf[token] = sentence
      placeOf[token] = token - starts[sentence]
    }

    return arena.scope(() => {
      const statistics = passage.statistics && arena.store(passage.statistics, count, STATISTICS)
      const tokens = arena.addRows(
        arena.zeros(count, config.width),
        layers.weight('terms.table'),
        passage.ids,
      )
      arena.addRows(tokens, this.#positions, placeOf)
      if (statistics) layers.dense('statistics', statistics, tokens)
      if (passage.states) {
        const encoded = passage.states.length / stateWidth(config)
        layers.dense(
          'states',
          arena.store(passage.states, encoded, stateWidth(config)),
          arena.rowsOf(tokens, 0, encoded),
        )
      }
      layers.encode('sentence', config.layers, tokens, starts)

      const sentences = layers.pool('pooling', tokens, starts)
      if (config.sentencePositions) {
        if (passage.ordered) arena.addRows(sentences, this.#positions, [...lengths.keys()])
        layers.norm('positionNorm', sentences, sentences)
      }
      const { vectors, roots, trees } =
        config.structure === 'tree' ? this.#refine(sentences, passage) : this.#classify(sentences)
      if (config.wordHeadWidth === 0) return { roots, trees }

      const hidden = layers.dense('words.token', tokens)
      if (statistics) layers.dense('words.statistics', statistics, hidden)
      const context = layers.denseOfJoined('words.sentence', [vectors, arena.store(roots, roots.length, 1)])
      arena.activate('relu', arena.addRows(hidden, context, sentenceOf))
      return { roots, trees, words: arena.view(layers.dense('words.output', hidden)).slice() }
    })
  }

  /** Algorithm 2, lines 2 to 10. */
  #refine(sentences: Matrix, { prior, orderedPrior, pairs }: Passage): Prediction & { vectors: Matrix } {
    const [arena, layers] = [this.#arena, this.#layers]
    const trees: TreeScores[] = []
    const features = pairs && arena.store(pairs, sentences.rows ** 2, PAIR_FEATURES)
    let vectors = sentences
    for (let k = 1; ; k++) {
      const bilinear = arena.multiply(layers.dense(`tree.${k}.arc`, vectors), arena.transpose(vectors))
      const arcs = arena.view(prior ? arena.activate('tanh', bilinear) : bilinear).slice()
      if (prior) for (let at = 0; at < arcs.length; at++) arcs[at] += prior[at]
      if (features) layers.score(`tree.${k}.pair`, features).forEach((score, at) => (arcs[at] += score))
      const scores = { arcs, roots: layers.score(`tree.${k}.root`, vectors) }
      trees.push(
        prior && orderedPrior
          ? { ...scores, arcs: arcs.map((arc, at) => arc - prior[at] + orderedPrior[at]) }
          : scores,
      )
      const tree = marginals(scores)
      if (k === this.#config.documentLayers) return { vectors, roots: tree.roots, trees }
      vectors = this.#propagate(tree.arcs, sentences, k)
    }
  }

  /** k-Hop-Propagation: Algorithm 2, lines 12 to 19. */
  #propagate(edges: Float64Array, sentences: Matrix, k: number): Matrix {
    const arena = this.#arena
    const count = sentences.rows
    const scales = hopScales(this.#config, count)
    const scaled = (scale: number): Matrix => {
      const matrix = arena.zeros(count, count)
      const values = arena.view(matrix)
      // Products of the tiniest marginals would be subnormal, and slow.
      for (let at = 0; at < edges.length; at++) if (edges[at] > 1e-15) values[at] = edges[at] * scale
      return matrix
    }
    const [toParents, toChildren] = [arena.transpose(scaled(scales.parent)), scaled(scales.child)]
    let states = sentences
    for (let hop = 1; hop <= k; hop++) {
      const joined = [arena.multiply(toParents, states), arena.multiply(toChildren, states), states]
      states = arena.activate('tanh', this.#layers.denseOfJoined(`tree.${k}.hop`, joined))
    }
    return states
  }

  /** Equations 7 and 8. */
  #classify(sentences: Matrix): Prediction & { vectors: Matrix } {
    const vectors = this.#layers.encode('document', this.#config.documentLayers, sentences, [
      0,
      sentences.rows,
    ])
    return { vectors, roots: Float64Array.from(this.#layers.score('root', vectors), sigmoid), trees: [] }
  }
}
