import { shuffle, type Random } from '@sumo/internal/random'
import { depths } from '@sumo/mst-decoder'
import type { RstTree } from '@sumo/text'
import { Features } from '../learning/features'
import { type Weights } from '../learning/weights'
import { coarseShape, describeArc, fineShape, ROOT_SHAPE, type Discourse } from '../parsers/arc-features'
import { bestHeads, describeRelation, scoreArcs, type DependencyParser } from '../parsers/dependency-parser'
import { toDependencies, type Scheme } from '../trees/convert'
import { trainClassifier, type Instance } from './classifiers'
import { Mira } from './mira'

/** `plain` counts wrong heads; `depth` weighs each by one over its EDU's depth in the gold tree (equation 2). */
export type Loss = 'plain' | 'depth'

export interface Annotated {
  discourse: Discourse
  tree: RstTree
}

export interface ParserSettings {
  scheme: Scheme
  loss: Loss
  epochs: number
  bits: number
  random: Random
}

/** Small steps keep rare features from memorizing the few training documents. */
const LARGEST_STEP = 0.0005
/** The scale of the Gumbel noise on arc scores in training, which spreads the updates over all close rivals. */
const NOISE = 0.25

interface Prepared {
  discourse: Discourse
  heads: number[]
  /** What a wrong head costs, for each EDU. */
  costs: number[]
}

export function fitDependencyParser(documents: Annotated[], settings: ParserSettings): DependencyParser {
  const { scheme, loss, bits, random } = settings
  const features = new Features()
  const instances: Instance<string>[] = []
  const prepared = documents.map(({ discourse, tree }): Prepared => {
    const { heads, relations, multinuclear } = toDependencies(tree, scheme)
    for (const [dependent, head] of heads.entries()) {
      if (head < 0) continue
      describeRelation(features, discourse, head, dependent)
      instances.push({
        hashes: features.copy(),
        label: `${relations[dependent]}_${multinuclear[dependent] ? 'm' : 'r'}`,
      })
    }
    const costs = Array.from(depths(heads), (depth) => (loss === 'depth' ? 1 / depth : 1))
    return { discourse, heads, costs }
  })
  return {
    scheme,
    arcs: fitArcs(prepared, settings),
    relations: trainClassifier(instances, { bits: bits - 1, epochs: 3, largestStep: 0.005, random }),
  }
}

function fitArcs(documents: Prepared[], { scheme, epochs, bits, random }: ParserSettings): Weights {
  const features = new Features()
  const mira = new Mira(bits, LARGEST_STEP)
  const noise = Float32Array.from({ length: 2 ** 18 }, () => -NOISE * Math.log(-Math.log(random() || 0.5)))
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { discourse, heads, costs } of shuffle(documents, random)) {
      const count = heads.length
      const scores = scoreArcs(mira.weights, discourse)
      // Lowering each gold arc by its cost finds the tree that breaks equation 1's constraint the most.
      for (const [dependent, head] of heads.entries()) {
        if (head < 0) scores.roots[dependent] -= costs[dependent]
        else scores.arcs[head * count + dependent] -= costs[dependent]
      }
      for (const table of [scores.arcs, scores.roots])
        addNoise(table, noise, Math.floor(random() * noise.length))
      let loss = 0
      for (const [dependent, head] of bestHeads(scores, scheme).entries()) {
        if (head === heads[dependent]) continue
        loss += costs[dependent]
        countArc(mira, features, discourse, heads[dependent], dependent, 1)
        countArc(mira, features, discourse, head, dependent, -1)
      }
      mira.update(loss)
    }
  }
  return mira.average()
}

function addNoise(scores: Float64Array, noise: Float32Array, offset: number): void {
  for (let index = 0; index < scores.length; index++)
    scores[index] += noise[(offset + index) & (noise.length - 1)]
}

function countArc(
  mira: Mira,
  features: Features,
  discourse: Discourse,
  head: number,
  dependent: number,
  sign: number,
): void {
  const { profiles, asHead, asDependent } = discourse
  if (head < 0) return mira.count(asDependent[dependent], ROOT_SHAPE, sign)
  for (const shape of [coarseShape(profiles, head, dependent), fineShape(profiles, head, dependent)]) {
    mira.count(asHead[head], shape, sign)
    mira.count(asDependent[dependent], shape, sign)
  }
  describeArc(features.clear(), discourse, head, dependent)
  mira.count(features.copy(), 0, sign)
}
