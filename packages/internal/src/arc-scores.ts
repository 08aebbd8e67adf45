import { describe, isList, readFlag } from './checks'
import { checkOptionNames } from './options'

/** Scores in log space for a graph of n nodes. `-Infinity` forbids; the diagonal of `arcs` is ignored. */
export interface ArcScores {
  /** `arcs[h][d]` scores head `h` → dependent `d`: n rows of n, or one flat row-major array. */
  arcs: ArrayLike<ArrayLike<number>> | ArrayLike<number>
  /** `roots[d]` scores `d` being a root. */
  roots: ArrayLike<number>
}

/** Which trees count. */
export interface TreeOptions {
  /** Exactly one root, in place of one or more. Default: false. */
  singleRoot?: boolean
  /** Only trees in which no arcs cross and none passes over a root. Default: false. */
  projective?: boolean
}

/** `TreeOptions`, checked. */
export type TreeKind = Required<TreeOptions>

/** Projective trees take O(n³) time in both packages, on charts of several n² cells. */
export const MAX_PROJECTIVE_NODES = 1000

/** A number that is neither NaN nor +Infinity. */
export function isScore(value: unknown): value is number {
  return typeof value === 'number' && value < Infinity
}

/** The error for a value that fails `isScore`; `place` reads like `arcs[2][0]`. */
export function scoreError(caller: string, place: string, value: unknown): Error {
  return new RangeError(`${caller}: ${place} must be a finite number or -Infinity, got ${describe(value)}`)
}

/** The error for a graph whose allowed arcs and roots span no tree. */
export function noTreeError(caller: string, singleRoot: boolean): Error {
  const cause = singleRoot
    ? 'no allowed root reaches every node'
    : 'some node is out of reach of every allowed root'
  return new RangeError(`${caller}: no tree exists: ${cause}`)
}

/** The error for a graph that has trees, but no projective one. */
export function noProjectiveTreeError(caller: string): Error {
  return new RangeError(
    `${caller}: no tree exists that is projective: in every one, arcs cross or pass over a root`,
  )
}

/** Checks the options that say which trees count. `names` are all that the caller's package knows. */
export function readTreeKind(caller: string, options: TreeOptions = {}, names: readonly string[]): TreeKind {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`${caller}: options must be an object, got ${describe(options)}`)
  }
  checkOptionNames(caller, options, names)
  return {
    singleRoot: readFlag(caller, 'singleRoot', options.singleRoot),
    projective: readFlag(caller, 'projective', options.projective),
  }
}

/** Whether `arcs` is a list of rows, as opposed to one flat array. */
export function isNested(arcs: ArcScores['arcs']): arcs is ArrayLike<ArrayLike<number>> {
  return isList(arcs[0])
}

/** Whether scores have a last dimension of labels. */
export function hasLabels(scores: { roots: ArrayLike<unknown>; labelCount?: number }): boolean {
  return isList(scores?.roots?.[0]) || scores?.labelCount !== undefined
}

/** Checks the shape of `scores`, though not its values, and returns the number of nodes. */
export function countNodes(caller: string, scores: ArcScores, maxNodes: number): number {
  if (!isList(scores?.arcs) || !isList(scores.roots)) {
    throw new TypeError(`${caller}: expected { arcs, roots }, both arrays, got ${describe(scores)}`)
  }
  const { arcs, roots } = scores
  const size = roots.length
  if (size > maxNodes) throw new RangeError(`${caller}: ${size} nodes are past the limit of ${maxNodes}`)
  const expected = isNested(arcs) ? size : size * size
  if (arcs.length !== expected) {
    const parts = isNested(arcs) ? 'rows' : 'values'
    const labels = isNested(arcs) ? 0 : expected / arcs.length
    const hint =
      labels > 1 && size % labels === 0 && Number.isInteger(labels)
        ? `; for ${labels} labels, put labelCount beside arcs and roots`
        : ''
    throw new RangeError(
      `${caller}: arcs must have ${expected} ${parts} for ${size} roots, got ${arcs.length}${hint}`,
    )
  }
  if (!isNested(arcs)) return size
  for (let head = 0; head < size; head++) {
    if (isList(arcs[head]) && arcs[head].length === size) continue
    throw new RangeError(
      `${caller}: arcs[${head}] must be a row of ${size} values, got ${describe(arcs[head])}`,
    )
  }
  return size
}

/**
 * Checks every value of scores that passed `countNodes`, and copies them row-major into `arcs` and `roots`.
 * The diagonal becomes `-Infinity`.
 */
export function copyScores(caller: string, scores: ArcScores, arcs: Float64Array, roots: Float64Array): void {
  const size = scores.roots.length
  const rows = isNested(scores.arcs) ? scores.arcs : undefined
  for (let head = 0; head < size; head++) {
    const row = rows ? rows[head] : scores.arcs
    const start = rows ? 0 : head * size
    for (let dependent = 0; dependent < size; dependent++) {
      const score = dependent === head ? -Infinity : row[start + dependent]
      if (!isScore(score)) throw scoreError(caller, `arcs[${head}][${dependent}]`, score)
      arcs[head * size + dependent] = score
    }
    if (!isScore(scores.roots[head])) throw scoreError(caller, `roots[${head}]`, scores.roots[head])
    roots[head] = scores.roots[head]
  }
}

/** Checks that `heads` (of `size` nodes, if given) are whole numbers from -1 to the last node. */
export function checkHeadRange(caller: string, heads: ArrayLike<number>, size?: number): void {
  if (!isList(heads) || heads.length !== (size ?? heads.length)) {
    const wanted = size === undefined ? 'a list' : `a list of ${size}`
    throw new RangeError(`${caller}: heads must be ${wanted}, got ${describe(heads)}`)
  }
  const count = heads.length
  for (let node = 0; node < count; node++) {
    const head = heads[node]
    if (Number.isInteger(head) && head >= -1 && head < count) continue
    throw new RangeError(
      `${caller}: heads[${node}] must be a whole number from -1 to ${count - 1}, got ${describe(head)}`,
    )
  }
}

/** `checkHeadRange`, and that there is no cycle. */
export function checkHeads(caller: string, heads: ArrayLike<number>, size?: number): void {
  checkHeadRange(caller, heads, size)
  const count = heads.length
  const reachedFrom = new Int32Array(count).fill(-1)
  for (let start = 0; start < count; start++) {
    let node = start
    for (; node >= 0 && reachedFrom[node] < 0; node = heads[node]) reachedFrom[node] = start
    if (node >= 0 && reachedFrom[node] === start) {
      throw new RangeError(`${caller}: heads has a cycle through node ${node}`)
    }
  }
}
