import { depths } from '@sumo/mst-decoder'
import type { DiscourseDependencies } from '@sumo/text'
import { tokenIn, type Token, type TokenRange } from '../analysis/analyze'
import { hash } from '../learning/features'
import { findHeadWord } from '../parsers/profiles'
import { ROOT_RELATION } from '../trees/convert'

/** The parts of an interrupted clause mean nothing apart, and a claim without its source changes its meaning. */
const BINDING_RELATION = /^(?:same-?unit|attribution)/i

const COMPLEMENT = hash('ccomp')
/** A sentence is whole without its "because" and "and" clauses. */
const DETACHABLE = ['advcl', 'conj'].map(hash)

/** Whether a unit completes what comes before it, as in "those | who qualify". */
export function completesPrevious(tokens: Token[], unit: TokenRange): boolean {
  const { label } = tokenIn(tokens, unit, findHeadWord(tokens, unit))
  const isUnpunctuated = tokens[unit.first - 1]?.isWord && tokens[unit.first]?.isWord
  return label === COMPLEMENT || (isUnpunctuated && !DETACHABLE.includes(label))
}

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
export function bindUnits(
  { heads, relations }: DiscourseDependencies,
  sentenceOf: number[],
  completes: boolean[],
): number[][] {
  const groupOf: number[][] = []
  for (const unit of topDown(heads)) {
    const head = heads[unit]
    const isNeeded = BINDING_RELATION.test(relations[unit]) || completes[Math.max(unit, head)]
    groupOf[unit] = isNeeded && sentenceOf[head] === sentenceOf[unit] ? groupOf[head] : []
    groupOf[unit].push(unit)
  }
  return [...new Set(groupOf)]
}
