import type { RstTree } from '@sumo/text'
import { describeStructure } from './structure'

/**
 * Marcu's (1998) importance of each EDU. A leaf promotes itself, and an inner node what its nuclei promote. An EDU
 * that the root promotes scores the number of levels in the tree, and one less for each level further down.
 */
export function promotionScores(tree: RstTree): number[] {
  const { topDown, depths } = describeStructure('promotionScores', tree)
  const levels = depths.reduce((most, depth) => Math.max(most, depth), 0)
  const scores = tree.nodes.map(() => levels)
  for (const node of topDown) {
    const { parent, nuclearity } = tree.nodes[node]
    if (parent >= 0) scores[node] = nuclearity === 'nucleus' ? scores[parent] : levels - depths[node] + 1
  }
  return scores.slice(0, tree.edus.length)
}
