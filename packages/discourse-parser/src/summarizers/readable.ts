import { depths } from '@sumo/mst-decoder'
import type { DiscourseDependencies } from '@sumo/text'
import { ROOT_RELATION } from '../trees/convert'

/** The parts of an interrupted clause mean nothing apart, and a claim without its source changes its meaning. */
const BINDING_RELATION = /^(?:same-?unit|attribution)/i

function topDown(heads: number[]): number[] {
  const unitDepths = depths(heads)
  return [...heads.keys()].sort((a, b) => unitDepths[a] - unitDepths[b])
}

/** Hangs each unit from its nearest eligible ancestor, so that no selected unit needs a heading or a repeat. */
export function skipIneligible(tree: DiscourseDependencies, eligible: boolean[]): DiscourseDependencies {
  const heads = [...tree.heads]
  const nearest = [...tree.heads]
  for (const unit of topDown(tree.heads)) {
    const head = heads[unit]
    if (head >= 0 && !eligible[head]) nearest[unit] = nearest[head]
    if (eligible[unit]) heads[unit] = nearest[unit]
  }
  return {
    heads,
    relations: tree.relations.map((relation, unit) => (heads[unit] < 0 ? ROOT_RELATION : relation)),
  }
}

/** Groups the units that are selected all or not at all. Each group is a connected part of the tree, within a sentence. */
export function bindUnits({ heads, relations }: DiscourseDependencies, sentenceOf: number[]): number[][] {
  const groupOf: number[][] = []
  for (const unit of topDown(heads)) {
    const head = heads[unit]
    const isBound = sentenceOf[head] === sentenceOf[unit] && BINDING_RELATION.test(relations[unit])
    groupOf[unit] = isBound ? groupOf[head] : []
    groupOf[unit].push(unit)
  }
  return [...new Set(groupOf)]
}
