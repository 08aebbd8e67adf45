import type { Random } from '@sumo/internal/random'
import type { RstTree } from '@sumo/text'
import { Features } from '../learning/features'
import { describeMerge, leafOf, mergeSubtrees, type RstParser, type Subtree } from '../parsers/rst-parser'
import { describeStructure } from '../trees/structure'
import { trainBinary, trainClassifier, type Instance } from './classifiers'
import type { Annotated } from './dependency-parser'

/** A subtree of the gold tree, once that is binary. A left child knows its sibling and their parent's label. */
interface GoldSubtree extends Subtree {
  merge?: { sibling: Subtree; label: string }
}

/** As in HILDA, every two neighbouring gold subtrees are an instance, which is positive if they are siblings. */
export function fitRstParser(documents: Annotated[], bits: number, random: Random): RstParser {
  const features = new Features()
  const merges: Instance<boolean>[] = []
  const labels: Instance<string>[] = []
  for (const { discourse, tree } of documents) {
    const subtrees = binarize(tree)
    const startingAt = tree.edus.map((): Subtree[] => [])
    for (const subtree of subtrees) startingAt[subtree.first].push(subtree)
    for (const left of subtrees) {
      for (const right of startingAt[left.last + 1] ?? []) {
        describeMerge(features, discourse, left, right)
        const hashes = features.copy()
        merges.push({ hashes, label: left.merge?.sibling === right })
        if (left.merge?.sibling === right) labels.push({ hashes, label: left.merge.label })
      }
    }
  }
  return {
    merges: trainBinary(merges, { bits, epochs: 5, largestStep: 0.002, random }),
    labels: trainClassifier(labels, { bits, epochs: 5, largestStep: 0.005, random }),
  }
}

/** Nuclei join from the right, then take their satellites from the inside out, those on the right first. */
function binarize(tree: RstTree): GoldSubtree[] {
  const { topDown, children } = describeStructure('trainRstParser', tree)
  const all: GoldSubtree[] = tree.edus.map((_, edu) => leafOf(edu))
  const ofNode = [...all]
  const merge = (left: GoldSubtree, right: GoldSubtree, label: string): GoldSubtree => {
    left.merge = { sibling: right, label }
    all.push(mergeSubtrees(left, right, label))
    return all[all.length - 1]
  }
  for (const node of topDown.toReversed()) {
    if (node < tree.edus.length) continue
    const parts = children[node].map((child) => ({ ...tree.nodes[child], subtree: ofNode[child] }))
    const first = parts.findIndex(({ nuclearity }) => nuclearity === 'nucleus')
    const last = parts.findLastIndex(({ nuclearity }) => nuclearity === 'nucleus')
    const joinLeft = (
      right: GoldSubtree,
      { subtree, nuclearity, relation }: (typeof parts)[0],
    ): GoldSubtree => merge(subtree, right, `${nuclearity === 'nucleus' ? 'NN' : 'SN'}:${relation}`)
    let whole = parts.slice(first, last).reduceRight(joinLeft, parts[last].subtree)
    for (const { subtree, relation } of parts.slice(last + 1)) whole = merge(whole, subtree, `NS:${relation}`)
    ofNode[node] = parts.slice(0, first).reduceRight(joinLeft, whole)
  }
  return all
}
