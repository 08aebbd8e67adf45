import { decode } from '@sumo/mst-decoder'
import type { DiscourseDependencies } from '@sumo/text'
import { Features } from '../learning/features'
import { classify, scoreClasses, sumWeights, type Classifier, type Weights } from '../learning/weights'
import { ROOT_RELATION, type Scheme } from '../trees/convert'
import { coarseShape, describeArc, fineShape, ROOT_SHAPE, SHAPE_COUNT, type Discourse } from './arc-features'

/** DIS-DEP (Yoshida et al. 2014, section 3.2): a first-order maximum spanning tree parser over EDUs. */
export interface DependencyParser {
  /** The conversion that its training trees came from. */
  scheme: Scheme
  arcs: Weights
  /** Its classes are relations, with `_m` after the multinuclear ones and `_r` after the others. */
  relations: Classifier
}

export interface Scores {
  arcs: Float64Array
  roots: Float64Array
}

/** When parsing, a sentence's head lies within this many sentences ÷ their number, which bounds the time. */
const PAIR_BUDGET = 500 * 500
/** The first sentences may be heads at any distance, since much of a document hangs from its opening. */
const OPENING = 10

/** Arcs that reach further than `pairBudget` allows, between sentences or inside one, get -Infinity. */
export function scoreArcs(weights: Weights, discourse: Discourse, pairBudget = Infinity): Scores {
  const { profiles, asHead, asDependent } = discourse
  const features = new Features()
  const count = profiles.length
  const byShape = (hashes: Int32Array): Float64Array => {
    const scores = new Float64Array(SHAPE_COUNT)
    scoreClasses(weights, hashes, hashes.length, scores)
    return scores
  }
  const [heads, dependents] = [asHead.map(byShape), asDependent.map(byShape)]
  const arcs = new Float64Array(count * count).fill(-Infinity)
  const [sentenceReach, eduReach] = [pairBudget / discourse.cohesion.count, pairBudget / count]
  // Scores the arcs from one run of EDUs to another, which all have the features and the shapes of the first.
  const fill = (head: number, headEnd: number, dependent: number, dependentEnd: number): void => {
    describeArc(features.clear(), discourse, head, dependent)
    const shared = sumWeights(weights, features.hashes, features.count)
    const coarse = coarseShape(profiles, head, dependent)
    const fine = fineShape(profiles, head, dependent)
    for (let from = head; from < headEnd; from++) {
      const base = shared + heads[from][coarse] + heads[from][fine]
      for (let to = dependent; to < dependentEnd; to++)
        arcs[from * count + to] = base + dependents[to][coarse] + dependents[to][fine]
    }
  }
  const endOfSentence = (edu: number): number => edu + profiles[edu].edusAfter + 1
  const firsts = [...profiles.keys()].filter((edu) => profiles[edu].edusBefore === 0)
  for (const [sentence, first] of firsts.entries()) {
    const end = endOfSentence(first)
    const reach = sentence < OPENING ? Infinity : sentenceReach
    for (let other = 0; other < firsts.length; other++) {
      if (other !== sentence && Math.abs(other - sentence) <= reach)
        fill(first, end, firsts[other], endOfSentence(firsts[other]))
    }
    for (let head = first; head < end; head++) {
      for (let dependent = first; dependent < end; dependent++)
        if (head !== dependent && Math.abs(head - dependent) <= eduReach)
          fill(head, head + 1, dependent, dependent + 1)
    }
  }
  return { arcs, roots: Float64Array.from(dependents, (scores) => scores[ROOT_SHAPE]) }
}

export function bestHeads(scores: Scores, scheme: Scheme): number[] {
  return [...decode(scores, { singleRoot: scheme !== 'hirao-multiroot' }).heads]
}

/** The features that an arc is labelled from. */
export function describeRelation(
  features: Features,
  discourse: Discourse,
  head: number,
  dependent: number,
): void {
  const shape = coarseShape(discourse.profiles, head, dependent)
  describeArc(features.clear(), discourse, head, dependent)
  features.addEach(discourse.asDependent[dependent], shape)
  features.addEach(discourse.asHead[head], shape)
}

export function parseDependencies(
  parser: DependencyParser,
  discourse: Discourse,
): Required<DiscourseDependencies> {
  if (discourse.profiles.length === 0) return { heads: [], relations: [], multinuclear: [] }
  const features = new Features()
  const heads = bestHeads(scoreArcs(parser.arcs, discourse, PAIR_BUDGET), parser.scheme)
  const labels = heads.map((head, dependent) => {
    if (head < 0) return `${ROOT_RELATION}_r`
    describeRelation(features, discourse, head, dependent)
    return classify(parser.relations, features.hashes, features.count)
  })
  return {
    heads,
    relations: labels.map((label) => label.slice(0, -2)),
    multinuclear: labels.map((label) => label.endsWith('_m')),
  }
}
