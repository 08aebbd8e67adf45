// From sentence vectors to root probabilities: Liu, Titov and Lapata 2019, sections 2.1 and 2.2.
import {
  dense,
  transformerEncoder,
  type Declare,
  type Operations,
  type RowLayer,
} from '@sumo/transformer-encoder/core'
import type { Config } from '../config/model-config'
import { matrixOf, type Backend, type Batch, type Graph, type Structure, type Tree } from './backend'
import { learnedPrior } from './discourse'

export type DocumentModel<T> = (backend: Backend<T>, sentences: T, batch: Batch) => Structure<T>

// About one sentence in ten is a root, so training starts there.
const rootScorer = <T>(declare: Declare<T>, name: string, inputWidth: number): RowLayer<T> =>
  dense(declare, name, { inputWidth, outputWidth: 1, kernel: { deviation: 0.02 }, bias: { constant: -2 } })

/** Algorithm 2: the structured summarization model. */
export function treeInduction<T>(declare: Declare<T>, config: Config): DocumentModel<T> {
  const { width, documentLayers, arcFeatures } = config
  const iterations = Array.from({ length: documentLayers }, (_, index) => {
    const name = `tree.${index + 1}`
    const bilinear = { inputWidth: width, outputWidth: width, kernel: { deviation: 0.2 / width } }
    const pair = { inputWidth: arcFeatures.length, outputWidth: 1, kernel: { constant: 0 } }
    return {
      root: rootScorer(declare, `${name}.root`, width),
      arc: dense(declare, `${name}.arc`, { ...bilinear, bias: false }),
      pair: config.pairFeatures && dense(declare, `${name}.pair`, { ...pair, bias: false }),
      hop:
        index + 1 < documentLayers &&
        dense(declare, `${name}.hop`, { inputWidth: 3 * width, outputWidth: width }),
    }
  })

  const scorePrior = config.learnedPriorWidth > 0 ? learnedPrior(declare, config) : undefined

  /** The factors of the parents' and the children's sums. */
  const hopScales = (n: number): [number, number] =>
    config.hopScale === 'paper' ? [1 / n, 1 / n] : [1, 1 / 4]

  /** k-Hop-Propagation. As printed, its sums run over z[i] and line 17 lags a hop behind; both are slips. */
  function propagate(
    ops: Operations<T>,
    graph: Graph<T>,
    edges: T,
    sentences: T,
    k: number,
    hop: RowLayer<T>,
  ): T {
    const neighbours = graph.neighbours(edges, hopScales)
    let states = sentences // line 13
    for (let step = 1; step <= k; step++) {
      const [parents, children] = neighbours(states) // lines 15 and 16
      states = ops.tanh(hop(ops, ops.concat([parents, children, states]))) // line 17
    }
    return states
  }

  function refine(ops: Operations<T>, graph: Graph<T>, [sentences, cues]: T[]): Structure<T> {
    const learned = scorePrior?.(ops, graph, cues)
    const prior = learned
      ? graph.normalize(learned)
      : config.contentPrior && graph.pairs((input) => input.prior, 1)
    const features = config.pairFeatures && graph.pairs((input) => input.arcFeatures, arcFeatures.length)
    const [roots, scores]: [T[], Tree<T>[]] = [[], []]
    let vectors = sentences // line 2
    iterations.forEach(({ root, arc, pair, hop }, k) => {
      const bilinear = graph.dot(arc(ops, vectors), vectors) // lines 5 and 9, equation 10
      let arcs = prior ? ops.add(prior, ops.tanh(bilinear)) : bilinear
      if (pair && features) arcs = ops.add(arcs, pair(ops, features))
      scores.push({ arcs, roots: root(ops, vectors) }) // lines 4 and 9, equation 9
      const marginals = graph.marginals(scores[k]) // lines 6 and 10, equation 11
      roots.push(marginals.roots)
      if (hop) vectors = propagate(ops, graph, marginals.arcs, sentences, k + 1, hop) // line 7
    })
    return { roots, trees: [{ graph, scores, learnedPrior: learned }], vectors }
  }

  return ({ ops, overGraphs }, sentences, batch) => {
    const cues = scorePrior ? [matrixOf(ops, batch, 'cueFeatures', config.cueFeatures.length)] : []
    return overGraphs(batch, [sentences, ...cues], (graph, rows) => refine(ops, graph, rows))
  }
}

/** The Transformer baselines. */
export function documentAttention<T>(declare: Declare<T>, config: Config): DocumentModel<T> {
  const encoder = transformerEncoder(declare, 'document', { ...config, layers: config.documentLayers })
  const root = rootScorer(declare, 'root', config.width)
  return ({ ops }, sentences, { documents }) => {
    const vectors = encoder(ops, sentences, documents) // equation 7
    return { roots: [ops.sigmoid(root(ops, vectors))], trees: [], vectors } // equation 8
  }
}
