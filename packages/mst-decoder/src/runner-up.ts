import { type Preorder, preorder } from '@sumo/internal/preorder'
import { findBestTree, type Witness } from './best-tree'
import { compareSums, ExactSum } from './exact-sum'
import { type Graph, scoreOf } from './graph'
import type { Groups } from './groups'
import type { Arc } from './types'

/** An arc of the best tree that the second-best tree lacks, and how much lower that tree scores. */
export interface Swap {
  arc: Arc
  loss: ExactSum
}

/**
 * The procedure NEXT of Camerini, Fratta and Maffioli (1980), in O(n²): the second-best tree differs from
 * `heads`, a best one, by the arc into one node or contracted cycle. Undefined if there is no other tree.
 */
export function findCheapestSwap(graph: Graph, heads: Int32Array): Swap | undefined {
  const finder = new SwapFinder(graph, heads)
  findBestTree(graph, finder)
  return finder.cheapest
}

class SwapFinder implements Witness {
  cheapest: Swap | undefined
  private readonly layout: Preorder
  private readonly loss = new ExactSum()

  constructor(
    private readonly graph: Graph,
    readonly heads: Int32Array,
  ) {
    this.layout = preorder(heads)
  }

  onChoice(groups: Groups, head: number, node: number): void {
    if (this.heads[node] !== head) return
    const { graph } = this
    const { positions, sizes } = this.layout
    const group = groups.groupOf[node]
    const column = groups.memberCount[group] > 1 ? groups.columnOf(group) : undefined
    let rival = -1
    let rivalScore = 0
    const consider = (score: number, dependent: number): void => {
      if (score === -Infinity || (rival >= 0 && groups.compare(score, dependent, rivalScore, rival) <= 0))
        return
      rival = dependent
      rivalScore = score
    }
    // The column holds one arc a head, which for this head is the tree's own.
    for (let member = group; member >= 0; member = groups.nextMember[member]) {
      if (member !== node) consider(scoreOf(graph, head, member), member)
    }
    for (let other = graph.singleRoot ? 0 : -1; other < graph.size; other++) {
      const distance = other < 0 ? -1 : positions[other] - positions[node]
      const isDescendant = distance >= 0 && distance < sizes[node]
      if (other === head || isDescendant) continue
      if (column) consider(column.scores[other + 1], column.dependents[other + 1])
      else consider(scoreOf(graph, other, node), node)
    }
    if (rival < 0) return
    const loss = this.loss
      .clear()
      .add(scoreOf(graph, head, node))
      .add(-rivalScore)
    loss.addSum(groups.exactOffsets[node], -1).addSum(groups.exactOffsets[rival])
    if (this.cheapest && compareSums(loss, this.cheapest.loss) >= 0) return
    this.cheapest = { arc: [head, node], loss: new ExactSum().addSum(loss) }
  }
}
