import { checkChoice } from '@sumo/internal/checks'
import type { DiscourseDependencies, RstTree } from '@sumo/text'
import { describeStructure } from './structure'

/** The ways to turn an RST tree into dependencies. */
export const SCHEMES = ['hirao', 'hirao-multiroot', 'li', 'chain'] as const

/** One of {@link SCHEMES}. */
export type Scheme = (typeof SCHEMES)[number]

export const ROOT_RELATION = 'root'

/**
 * Converts an RST tree to a dependency tree over its EDUs. A node's head is its leftmost nucleus's head.
 *
 * - `hirao` (Hirao et al. 2013): an EDU depends on the head of the parent of the nearest satellite above it. Those
 *   with no satellite above them depend on the first of them; `hirao-multiroot` leaves them all roots.
 * - `li` (Li et al. 2014): an EDU depends on the head of the parent of the highest node that it heads.
 * - `chain`: as `li`, but a later nucleus depends on the nucleus before it.
 */
export function toDependencies(tree: RstTree, scheme: Scheme = 'hirao'): Required<DiscourseDependencies> {
  checkChoice('toDependencies: scheme', scheme, SCHEMES)
  const { topDown, children, headEdus } = describeStructure('toDependencies', tree)
  const heads = tree.edus.map(() => -1)
  const relations = tree.edus.map(() => ROOT_RELATION)
  const multinuclear = tree.edus.map(() => false)
  const attach = (edu: number, head: number, relation: string, isMultinuclear: boolean): void => {
    heads[edu] = head
    relations[edu] = relation
    multinuclear[edu] = isMultinuclear
  }
  const underSatellite = tree.nodes.map(() => false)
  for (const node of topDown) {
    const head = headEdus[node]
    let previousNucleus = head
    for (const child of children[node]) {
      const { nuclearity, relation } = tree.nodes[child]
      const edu = headEdus[child]
      underSatellite[child] = underSatellite[node] || nuclearity === 'satellite'
      if (edu === head) continue
      if (nuclearity === 'satellite') attach(edu, head, relation, false)
      else if (scheme === 'li' || scheme === 'chain') {
        attach(edu, scheme === 'li' ? head : previousNucleus, relation, true)
        previousNucleus = edu
      } else if (underSatellite[node]) attach(edu, heads[head], relations[head], false)
      else if (scheme === 'hirao') attach(edu, heads[head] < 0 ? head : heads[head], relation, true)
    }
  }
  return { heads, relations, multinuclear }
}
