import type { RstNode, RstTree } from '@sumo/text'
import { Features, hash, scale } from '../learning/features'
import { argmax, classify, sumWeights, type Classifier, type Weights } from '../learning/weights'
import { describeArc, type Discourse } from './arc-features'
import { describeEdges } from './edu-features'
import type { Profile } from './profiles'

/** A greedy bottom-up RST parser after HILDA (Hernault et al. 2010), with linear classifiers in place of its SVMs. */
export interface RstParser {
  /** Scores whether two neighbouring subtrees are siblings. */
  merges: Weights
  /** Its classes are `NS`, `SN` or `NN`, a colon, and a relation. */
  labels: Classifier
}

/** A subtree over EDUs `first` to `last`, both included. */
export interface Subtree {
  first: number
  last: number
  head: number
  /** The label of its top node; empty for a leaf. */
  label: string
}

const GROUPS = { left: 6, right: 7, pair: 8 }

export function leafOf(edu: number): Subtree {
  return { first: edu, last: edu, head: edu, label: '' }
}

export function mergeSubtrees(left: Subtree, right: Subtree, label: string): Subtree {
  return { first: left.first, last: right.last, head: label[0] === 'N' ? left.head : right.head, label }
}

/** How strong the break before an EDU is: none, of a sentence, a paragraph, a section or the document. */
function breakBefore(profiles: Profile[], edu: number): number {
  const before = profiles[edu - 1]
  const after = profiles[edu]
  if (!before || !after) return 4
  if (before.sentence === after.sentence) return 0
  if (before.paragraph === after.paragraph) return 1
  return before.section === after.section ? 2 : 3
}

export function describeMerge(features: Features, discourse: Discourse, left: Subtree, right: Subtree): void {
  const { profiles, asHead, asDependent } = discourse
  const outerLeft = breakBefore(profiles, left.first)
  const inner = breakBefore(profiles, right.first)
  const outerRight = breakBefore(profiles, right.last + 1)
  const leftSize = scale(left.last - left.first + 1)
  const rightSize = scale(right.last - right.first + 1)
  const leftLabel = hash(left.label)
  const rightLabel = hash(right.label)

  describeEdges(
    features.clear().group(GROUPS.left),
    profiles[left.first].opening,
    profiles[left.last].closing,
  )
  describeEdges(features.group(GROUPS.right), profiles[right.first].opening, profiles[right.last].closing)
  features.addEach(asHead[left.head], +(inner > 0))
  features.addEach(asDependent[right.head], +(inner > 0))
  describeArc(features, discourse, left.head, right.head)

  features.group(GROUPS.pair)
  features.add(inner, outerLeft)
  features.add(inner, outerRight)
  features.add(inner, outerLeft, outerRight)
  features.add(Math.sign(outerLeft - inner), Math.sign(outerRight - inner))
  features.add(inner, leftSize)
  features.add(inner, rightSize)
  features.add(inner, leftSize, rightSize)
  features.add(inner, leftLabel)
  features.add(inner, rightLabel)
  features.add(leftLabel, rightLabel)
  // Whether the syntax ties what follows to the right subtree, which is then not complete.
  for (const next of [profiles[right.last + 1], profiles[left.first - 1]]) {
    const governed = next && next.dominator >= left.first && next.dominator <= right.last
    const side = governed ? 1 + +(next.dominator >= right.first) : 0
    features.add(inner, side, next?.role)
    features.add(inner, side, next?.opening[0].word)
  }
}

/** Merges the best-scoring pair of neighbours, and labels the new node, until one tree is left. */
export function parseConstituents(parser: RstParser, discourse: Discourse, edus: string[]): RstTree {
  const features = new Features()
  const newNode = (): RstNode => ({ parent: -1, nuclearity: 'nucleus', relation: 'span' })
  const nodes = edus.map(newNode)
  const row = edus.map((_, edu) => ({ node: edu, subtree: leafOf(edu) }))
  const describe = (gap: number): void =>
    describeMerge(features, discourse, row[gap].subtree, row[gap + 1].subtree)
  const scoreGap = (gap: number): number => {
    describe(gap)
    return sumWeights(parser.merges, features.hashes, features.count)
  }
  const scores = row.slice(1).map((_, gap) => scoreGap(gap))
  while (scores.length > 0) {
    const gap = argmax(scores)
    describe(gap)
    const label = classify(parser.labels, features.hashes, features.count)
    const parent = nodes.push(newNode()) - 1
    for (const side of [0, 1]) {
      const nuclearity = label[side] === 'N' ? 'nucleus' : 'satellite'
      nodes[row[gap + side].node] = {
        parent,
        nuclearity,
        relation: label[1 - side] === 'S' ? 'span' : label.slice(3),
      }
    }
    row.splice(gap, 2, {
      node: parent,
      subtree: mergeSubtrees(row[gap].subtree, row[gap + 1].subtree, label),
    })
    scores.splice(gap, 1)
    if (gap > 0) scores[gap - 1] = scoreGap(gap - 1)
    if (gap < scores.length) scores[gap] = scoreGap(gap)
  }
  return { edus, nodes }
}
