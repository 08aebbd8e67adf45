import type { Cells } from './cells'

/**
 * A graph from which some nodes have been removed. Places number its heads: the root is 0, the kept nodes
 * come next and the removed ones last. Each dependent's column is contiguous.
 */
interface Level {
  /** The node at each place; the root is node n. */
  nodes: Int32Array
  kept: number
  start: number
  parent?: Level
  /** Where each place lies in the parent level. */
  parentPlaces: number[]
  /** For a removed node's place, the places of its possible heads. */
  heads: Int32Array[]
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

/**
 * Elimination in which nothing is ever subtracted, so that every result has a small relative error.
 * The first (n + 1) · n cells hold the weights, in the layout of `Graph`.
 *
 * Walk from a node to a head drawn by weight, and so on. Arc h → d has a marginal proportional to its weight
 * times the chance that the walk from h escapes to the root without meeting d. Removing half of the nodes at
 * a time gives these chances for every d in O(n³).
 */
export class Elimination {
  /** The cell that holds Z after `multiplyPivots`, and a dependent's total during `visitDependents`. */
  readonly total: number
  /** The first of n + 1 cells that hold each head's chance to escape; the root's is 1. */
  readonly escapes: number
  private readonly one: number
  private readonly pivot: number

  static cellCount(size: number): number {
    let count = 2 * (size + 1) * size + size + 3
    for (let nodes = Math.ceil(size / 2); nodes > 1; nodes = Math.ceil(nodes / 2))
      count += (nodes + 1) * nodes
    return count
  }

  constructor(
    private readonly cells: Cells,
    private readonly size: number,
  ) {
    this.escapes = (size + 1) * size
    this.one = this.escapes + size
    this.total = this.one + 1
    this.pivot = this.one + 2
    cells.set(this.one, 1, 0)
  }

  /** Leaves Z in the cell `total`. */
  multiplyPivots(): void {
    const { cells, total, pivot, one, escapes } = this
    const level = this.createLevel(undefined, range(1, this.size), 0)
    cells.copy(total, one)
    for (let place = this.size; place > 0; place--) {
      this.fillColumn(level, place)
      cells.copy(escapes, total)
      cells.clear(total)
      cells.multiplyAdd(total, escapes, pivot)
    }
  }

  /**
   * Calls `visit` for each dependent in turn, with `escapes` and `total` set for it. If `visit` returns a head
   * (n for the root), the later dependents are conditioned on that arc, and the weights are changed to say so.
   */
  visitDependents(visit: (dependent: number) => number | undefined): void {
    const descend = (level: Level | undefined, count: number): void => {
      if (count === 1) return this.visitLeaf(level, visit)
      const half = Math.ceil(count / 2)
      const [front, back] = [range(1, half), range(half + 1, count)]
      for (const [kept, removed] of [
        [front, back],
        [back, front],
      ]) {
        const child = this.createLevel(level, [...kept, ...removed], kept.length)
        for (let place = count; place > 0; place--) this.fillColumn(child, place)
        descend(child, kept.length)
      }
    }
    if (this.size > 0) descend(undefined, this.size)
  }

  private visitLeaf(leaf: Level | undefined, visit: (dependent: number) => number | undefined): void {
    const { cells, size, escapes, total } = this
    const dependent = leaf ? leaf.nodes[1] : 0
    const levels: Level[] = []
    cells.clear(escapes + dependent)
    for (let level = leaf; level; level = level.parent) {
      levels.unshift(level)
      this.findEscapes(level)
    }
    cells.clear(total)
    for (let head = 0; head <= size; head++) {
      if (this.isPossible(head, dependent)) cells.multiplyAdd(total, head * size + dependent, escapes + head)
    }
    const chosen = visit(dependent)
    if (chosen === undefined) return
    for (let head = 0; head <= size; head++) if (head !== chosen) cells.clear(head * size + dependent)
    for (const level of levels) this.fillColumn(level, level.nodes.indexOf(dependent))
  }

  /** Whether some tree has this arc, while its dependent is being visited. */
  isPossible(head: number, dependent: number): boolean {
    return !this.cells.isZero(head * this.size + dependent) && !this.cells.isZero(this.escapes + head)
  }

  /** Extends the chances to escape from a level's kept nodes to its removed ones. */
  private findEscapes(level: Level): void {
    const { cells, escapes } = this
    const { nodes } = level
    for (let place = level.kept + 1; place < nodes.length; place++) {
      cells.clear(escapes + nodes[place])
      cells.addProducts(escapes + nodes[place], columnOf(level, place), escapes, nodes, level.heads[place])
    }
  }

  private createLevel(parent: Level | undefined, order: number[], kept: number): Level {
    const parentPlaces = [0, ...order]
    const nodes = Int32Array.from(parentPlaces, (place) =>
      parent ? parent.nodes[place] : place === 0 ? this.size : place - 1,
    )
    const start = parent ? columnOf(parent, parent.nodes.length) : this.pivot + 1
    return { nodes, kept, start, parent, parentPlaces, heads: [] }
  }

  /** Copies a column from the parent and passes it through the nodes removed before; if its own is, divides it. */
  private fillColumn(level: Level, place: number): void {
    const { cells, pivot } = this
    const { nodes, parent, parentPlaces } = level
    const column = columnOf(level, place)
    for (let head = 0; head < nodes.length; head++) {
      const source = parent
        ? columnOf(parent, parentPlaces[place]) + parentPlaces[head]
        : nodes[head] * this.size + nodes[place]
      cells.copy(column + head, source)
    }
    for (let removed = nodes.length - 1; removed > Math.max(place, level.kept); removed--) {
      if (cells.isZero(column + removed)) continue
      cells.addScaled(column, columnOf(level, removed), column + removed, level.heads[removed])
    }
    if (place <= level.kept) return
    const heads: number[] = []
    for (let head = 0; head < place; head++) if (!cells.isZero(column + head)) heads.push(head)
    cells.clear(pivot)
    for (const head of heads) cells.multiplyAdd(pivot, column + head, this.one)
    for (const head of heads) cells.divide(column + head, pivot)
    level.heads[place] = Int32Array.from(heads)
  }
}

function columnOf(level: Level, place: number): number {
  return level.start + (place - 1) * level.nodes.length
}
