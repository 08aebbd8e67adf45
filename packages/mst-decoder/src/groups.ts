import { ExactSum, ROUNDING } from './exact-sum'
import { type Graph, scoreOf } from './graph'

/** For each head (row `head + 1`), its best arc into a group: the arc's own score and the member it reaches. */
export interface Column {
  scores: Float64Array
  dependents: Int32Array
}

/**
 * Nodes merged into groups by contracting cycles. A group goes by the number of one of its members.
 *
 * Entering a group at node `d` is worth the arc's score minus `d`'s offset, which is what the arcs that it
 * displaces inside the group were worth. Scores are never overwritten and offsets are exact sums, so a
 * mask of -1e30 cannot round away the small scores that it is compared along with.
 */
export class Groups {
  readonly groupOf: Int32Array
  /** Members form a list that starts at the group's own number and ends in -1. */
  readonly nextMember: Int32Array
  readonly memberCount: Int32Array
  readonly exactOffsets: ExactSum[]
  private readonly offsets: Float64Array
  private readonly columns: Column[] = []
  private readonly spareColumns: Column[] = []
  private readonly allColumns: Column[] = []
  private readonly sum = new ExactSum()
  private graph!: Graph
  private preferred: Int32Array | undefined

  constructor(private readonly capacity: number) {
    this.groupOf = new Int32Array(capacity)
    this.nextMember = new Int32Array(capacity)
    this.memberCount = new Int32Array(capacity)
    this.offsets = new Float64Array(capacity)
    this.exactOffsets = Array.from({ length: capacity }, () => new ExactSum())
  }

  /** Makes each node a group of its own. Arcs of the tree `preferred` win their ties. */
  reset(graph: Graph, preferred: Int32Array | undefined): void {
    this.graph = graph
    this.preferred = preferred
    for (let node = 0; node < graph.size; node++) {
      this.groupOf[node] = node
      this.nextMember[node] = -1
      this.memberCount[node] = 1
      this.offsets[node] = 0
      this.exactOffsets[node].clear()
    }
    for (let index = 0; index < this.allColumns.length; index++)
      this.spareColumns[index] = this.allColumns[index]
  }

  /** The best arcs into a group of several nodes. */
  columnOf(group: number): Column {
    return this.columns[group]
  }

  /** Above zero if entering at `node` with `score` is better than entering the same group at `other`. */
  compare(score: number, node: number, otherScore: number, other: number): number {
    const scoreGap = score - otherScore
    const offset = this.offsets[node]
    const otherOffset = this.offsets[other]
    const gap = scoreGap - (offset - otherOffset)
    const doubt = ROUNDING * (Math.abs(scoreGap) + Math.abs(offset) + Math.abs(otherOffset))
    return Math.abs(gap) > doubt || doubt === 0 ? gap : this.compareExactly(score, node, otherScore, other)
  }

  /** The outside head, from `firstHead` up, with the best arc into a group of several nodes, or -2 if none has one. */
  bestHead(group: number, firstHead: number): number {
    const { groupOf, preferred } = this
    const { scores, dependents } = this.columns[group]
    let best = -2
    let bestScore = 0
    let bestNode = 0
    for (let head = firstHead, { size } = this.graph; head < size; head++) {
      const score = scores[head + 1]
      if (score === -Infinity || (head >= 0 && groupOf[head] === group)) continue
      const node = dependents[head + 1]
      const order = best === -2 ? 1 : this.compare(score, node, bestScore, bestNode)
      if (order < 0 || (order === 0 && preferred?.[node] !== head)) continue
      best = head
      bestScore = score
      bestNode = node
    }
    return best
  }

  /**
   * Moves the members of `group` into `base`. Both lie on one cycle, which enters them at `node` from
   * `head` and at `baseNode` from `baseHead`; offsets shift to make those two arcs worth the same.
   */
  join(group: number, head: number, node: number, base: number, baseHead: number, baseNode: number): void {
    const { graph, exactOffsets, nextMember, memberCount } = this
    const shift = this.sum
      .clear()
      .add(scoreOf(graph, head, node))
      .add(-scoreOf(graph, baseHead, baseNode))
    shift.addSum(exactOffsets[node], -1).addSum(exactOffsets[baseNode])
    let last = group
    for (let member = group; member >= 0; member = nextMember[member]) {
      this.offsets[member] = exactOffsets[member].addSum(shift).value()
      this.groupOf[member] = base
      last = member
    }
    if (memberCount[base] === 1) this.openColumn(base)
    if (memberCount[group] === 1) this.openColumn(group)
    this.mergeColumn(group, base)
    this.spareColumns.push(this.columns[group])
    nextMember[last] = nextMember[base]
    nextMember[base] = group
    memberCount[base] += memberCount[group]
  }

  /** Frees the column of a group that no arc will be chosen for again. */
  release(group: number): void {
    if (this.memberCount[group] > 1) this.spareColumns.push(this.columns[group])
  }

  private compareExactly(score: number, node: number, otherScore: number, other: number): number {
    const gap = this.sum.clear().add(score).add(-otherScore)
    return gap.addSum(this.exactOffsets[node], -1).addSum(this.exactOffsets[other]).sign()
  }

  private openColumn(node: number): void {
    let column = this.spareColumns.pop()
    if (column === undefined) {
      column = { scores: new Float64Array(this.capacity + 1), dependents: new Int32Array(this.capacity + 1) }
      this.allColumns.push(column)
    }
    const { size, scores } = this.graph
    const { scores: copies, dependents } = column
    for (let row = 0; row <= size; row++) {
      copies[row] = scores[row * size + node]
      dependents[row] = node
    }
    this.columns[node] = column
  }

  private mergeColumn(group: number, base: number): void {
    const { groupOf, preferred } = this
    const { size } = this.graph
    const { scores, dependents } = this.columns[base]
    const source = this.columns[group]
    for (let row = 0; row <= size; row++) {
      if (row > 0 && groupOf[row - 1] === base) continue
      const score = source.scores[row]
      if (score === -Infinity) continue
      const node = source.dependents[row]
      const held = dependents[row]
      const order = scores[row] === -Infinity ? 1 : this.compare(score, node, scores[row], held)
      if (order < 0) continue
      if (order === 0 && preferred?.[node] !== row - 1 && (held < node || preferred?.[held] === row - 1))
        continue
      scores[row] = score
      dependents[row] = node
    }
  }
}
