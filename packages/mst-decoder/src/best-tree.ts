import { type Graph, MAX_KEPT_NODES, scoreOf } from './graph'
import { Groups } from './groups'
import { searchQuickly } from './quick-search'

const NO_HEAD = -2
const UNSEEN = 0
const ON_PATH = 1
const ROOTED = 2

/** Follows the search for a tree that is already known to be best. */
export interface Witness {
  heads: Int32Array
  /** Called as the search chooses the arc `head` → `node` to enter the group of `node`. */
  onChoice(groups: Groups, head: number, node: number): void
}

/**
 * Chu-Liu/Edmonds in Tarjan's (1977) dense O(n²) form, with the expansion of Camerini et al. (1979).
 * Every node and every contracted cycle is a "set", numbered in order of creation.
 */
class Search {
  private readonly groups: Groups
  private readonly bestHeads: Int32Array
  private readonly bestScores: Float64Array
  private readonly states: Uint8Array
  private readonly path: Int32Array
  private readonly setOf: Int32Array
  private readonly entryHeads: Int32Array
  private readonly entryNodes: Int32Array
  private readonly enclosingSets: Int32Array
  private setCount = 0

  constructor(readonly capacity: number) {
    this.groups = new Groups(capacity)
    this.bestHeads = new Int32Array(capacity)
    this.bestScores = new Float64Array(capacity)
    this.states = new Uint8Array(capacity)
    this.path = new Int32Array(capacity)
    this.setOf = new Int32Array(capacity)
    this.entryHeads = new Int32Array(2 * capacity)
    this.entryNodes = new Int32Array(2 * capacity)
    this.enclosingSets = new Int32Array(2 * capacity)
  }

  run(graph: Graph, witness?: Witness): Int32Array | undefined {
    const wouldBeRoots = this.findBestHeads(graph)
    // A trained parser's best forest mostly has one root as it is, which saves contracting the whole graph.
    const maxRoots = graph.singleRoot ? 1 : graph.size
    const tryFreely = !graph.singleRoot || (wouldBeRoots === 1 && witness === undefined)
    const found =
      (tryFreely && this.contract(graph, false, maxRoots, witness)) ||
      (graph.singleRoot && this.contract(graph, true, maxRoots, witness))
    return found ? this.expand(graph.size) : undefined
  }

  /** Finds each node's best head other than the root, and counts the nodes that would sooner be roots. */
  private findBestHeads({ size, scores }: Graph): number {
    const { bestHeads, bestScores } = this
    for (let node = 0; node < size; node++) {
      bestHeads[node] = NO_HEAD
      bestScores[node] = -Infinity
    }
    for (let head = 0, at = size; head < size; head++) {
      for (let node = 0; node < size; node++, at++) {
        if (scores[at] <= bestScores[node]) continue
        bestScores[node] = scores[at]
        bestHeads[node] = head
      }
    }
    let count = 0
    for (let node = 0; node < size; node++) if (scores[node] >= bestScores[node]) count++
    return count
  }

  /**
   * Walks from each node to its best head until the path meets the root, or itself in a cycle.
   * With `rootLast`, a group takes the root only when it has no other head. That is the root penalty of
   * Stanojević and Cohen (2021) made infinite, so it gives the fewest roots and touches no score.
   */
  private contract(graph: Graph, rootLast: boolean, maxRoots: number, witness?: Witness): boolean {
    const { groups, states, path, setOf, entryHeads, entryNodes } = this
    const { size } = graph
    groups.reset(graph, witness?.heads)
    for (let node = 0; node < size; node++) {
      states[node] = UNSEEN
      setOf[node] = node
      this.enclosingSets[node] = -1
    }
    this.setCount = size
    let roots = 0
    for (let start = 0; start < size; start++) {
      if (states[start] !== UNSEEN) continue
      let length = 0
      for (let group = start; ;) {
        states[group] = ON_PATH
        path[length++] = group
        const isNode = groups.memberCount[group] === 1
        const head = isNode
          ? this.headOfNode(graph, group, rootLast, witness?.heads)
          : this.headOfCycle(group, rootLast)
        if (head === NO_HEAD || (head === -1 && ++roots > maxRoots)) return false
        const node = isNode ? group : groups.columnOf(group).dependents[head + 1]
        entryHeads[setOf[group]] = head
        entryNodes[setOf[group]] = node
        witness?.onChoice(groups, head, node)
        if (head === -1) break
        group = groups.groupOf[head]
        if (states[group] === ROOTED) break
        if (states[group] === UNSEEN) continue
        const end = length
        while (path[--length] !== group);
        group = this.contractCycle(length, end)
      }
      while (length > 0) {
        states[path[--length]] = ROOTED
        groups.release(path[length])
      }
    }
    return true
  }

  private headOfNode(graph: Graph, node: number, rootLast: boolean, preferred?: Int32Array): number {
    const best = this.bestScores[node]
    const root = graph.scores[node]
    const takesRoot = root > -Infinity && (rootLast ? best === -Infinity : root >= best)
    const head = takesRoot ? -1 : this.bestHeads[node]
    if (preferred === undefined || (rootLast && preferred[node] === -1)) return head
    return scoreOf(graph, preferred[node], node) === scoreOf(graph, head, node) ? preferred[node] : head
  }

  private headOfCycle(group: number, rootLast: boolean): number {
    const head = this.groups.bestHead(group, rootLast ? 0 : -1)
    return head === NO_HEAD && this.groups.columnOf(group).scores[0] > -Infinity ? -1 : head
  }

  /** Merges the groups `path[start..end)` into the largest of them, which is returned. */
  private contractCycle(start: number, end: number): number {
    const { groups, path, setOf, entryHeads, entryNodes, enclosingSets } = this
    let base = path[start]
    for (let index = start + 1; index < end; index++) {
      if (groups.memberCount[path[index]] > groups.memberCount[base]) base = path[index]
    }
    const cycle = this.setCount++
    const baseSet = setOf[base]
    for (let index = start; index < end; index++) {
      const group = path[index]
      const set = setOf[group]
      enclosingSets[set] = cycle
      if (group === base) continue
      groups.join(group, entryHeads[set], entryNodes[set], base, entryHeads[baseSet], entryNodes[baseSet])
    }
    enclosingSets[cycle] = -1
    setOf[base] = cycle
    return base
  }

  /** From the outside in, the arc into a set displaces the arcs of the sets within it that hold its node. */
  private expand(size: number): Int32Array {
    const { entryHeads, entryNodes, enclosingSets } = this
    const heads = new Int32Array(size)
    for (let set = this.setCount - 1; set >= 0; set--) {
      if (entryHeads[set] === NO_HEAD) continue
      const node = entryNodes[set]
      heads[node] = entryHeads[set]
      for (let inner = node; inner !== set; inner = enclosingSets[inner]) entryHeads[inner] = NO_HEAD
    }
    return heads
  }
}

let keptSearch: Search | undefined

/** The heads of the best tree, or undefined if the graph has no tree. */
export function findBestTree(graph: Graph, witness?: Witness): Int32Array | undefined {
  const { size } = graph
  const quick = witness === undefined && searchQuickly(graph)
  if (quick) return quick
  if (size > MAX_KEPT_NODES) return new Search(size).run(graph, witness)
  if (keptSearch === undefined || keptSearch.capacity < size) {
    keptSearch = new Search(Math.min(2 * size, MAX_KEPT_NODES))
  }
  return keptSearch.run(graph, witness)
}
