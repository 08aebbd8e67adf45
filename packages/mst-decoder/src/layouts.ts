import { type ArcScores, checkHeads, isNested, isScore, scoreError } from '@sumo/internal/arc-scores'
import { describe, isList, readFlag } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { readGraph, scoreOf } from './graph'

/** Scores with `arcs` flat and row-major. */
export interface FlatArcScores {
  arcs: Float64Array
  roots: Float64Array
}

/** How a matrix in which node 0 is the root is laid out. */
export interface RootedMatrixOptions {
  /** `matrix[dependent][head]`, as in SuPar and ufal.chu_liu_edmonds, in place of `matrix[head][dependent]`. */
  transposed?: boolean
}

/**
 * Reads a square matrix, nested or flat, in which node 0 is the root and words count from 1. The diagonal and
 * the arcs into the root are ignored. `length` is the number of words, if padding follows them.
 */
export function fromRootedMatrix(
  matrix: ArcScores['arcs'],
  options?: RootedMatrixOptions & { length?: number },
): FlatArcScores {
  const caller = 'fromRootedMatrix'
  const transposed = readTransposed(caller, options)
  const width = measureSquare(caller, matrix)
  const size = options?.length ?? width - 1
  if (!Number.isInteger(size) || size < 0 || size >= width) {
    throw new RangeError(
      `${caller}: length must be a whole number from 0 to ${width - 1}, got ${describe(size)}`,
    )
  }
  const rows = isNested(matrix) ? matrix : undefined
  const result = { arcs: new Float64Array(size * size), roots: new Float64Array(size) }
  for (let head = 0; head <= size; head++) {
    for (let word = 1; word <= size; word++) {
      const row = transposed ? word : head
      const column = transposed ? head : word
      const score = head === word ? -Infinity : rows ? rows[row][column] : matrix[row * width + column]
      if (!isScore(score)) throw scoreError(caller, `matrix[${row}][${column}]`, score)
      if (head === 0) result.roots[word - 1] = score
      else result.arcs[(head - 1) * size + word - 1] = score
    }
  }
  return result
}

/** Writes n + 1 rows of n + 1 in which node 0 is the root. The diagonal and the arcs into the root are `-Infinity`. */
export function toRootedMatrix(scores: ArcScores, options?: RootedMatrixOptions): number[][] {
  const transposed = readTransposed('toRootedMatrix', options)
  const graph = readGraph('toRootedMatrix', scores, undefined)
  const score = (head: number, word: number): number =>
    word === 0 ? -Infinity : scoreOf(graph, head - 1, word - 1)
  const side = { length: graph.size + 1 }
  return Array.from(side, (_, row) =>
    Array.from(side, (_, column) => (transposed ? score(column, row) : score(row, column))),
  )
}

/** Turns `arcs[dependent][head]` into `arcs[head][dependent]`, or back. The diagonal becomes `-Infinity`. */
export function transposeScores(scores: ArcScores): FlatArcScores {
  const graph = readGraph('transposeScores', scores, undefined)
  const { size } = graph
  const arcs = new Float64Array(size * size)
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) arcs[row * size + column] = scoreOf(graph, column, row)
  }
  return { arcs, roots: graph.scores.slice(0, size) }
}

/** Heads as the HEAD column of CoNLL has them: words count from 1, and 0 is the root. */
export function toConllHeads(heads: ArrayLike<number>): Int32Array {
  checkHeads('toConllHeads', heads)
  return Int32Array.from(heads, (head) => head + 1)
}

/** Reads the HEAD column of CoNLL, which has no entry for the root itself. */
export function fromConllHeads(conllHeads: ArrayLike<number>): Int32Array {
  const caller = 'fromConllHeads'
  if (!isList(conllHeads)) throw new TypeError(`${caller}: heads must be a list, got ${describe(conllHeads)}`)
  const { length } = conllHeads
  const heads = Int32Array.from(conllHeads, (head, index) => {
    if (Number.isInteger(head) && head >= 0 && head <= length) return head - 1
    throw new RangeError(
      `${caller}: heads[${index}] must be a whole number from 0 to ${length}, got ${describe(head)}`,
    )
  })
  checkHeads(caller, heads)
  return heads
}

function readTransposed(caller: string, options: RootedMatrixOptions = {}): boolean {
  checkOptionNames(caller, options, ['transposed', 'length'])
  if (typeof options === 'object' && options !== null)
    return readFlag(caller, 'transposed', options.transposed)
  throw new TypeError(`${caller}: options must be an object, got ${describe(options)}`)
}

function measureSquare(caller: string, matrix: ArcScores['arcs']): number {
  const width = !isList(matrix) ? 0 : isNested(matrix) ? matrix.length : Math.sqrt(matrix.length)
  if (width === 0 || !Number.isInteger(width)) {
    throw new RangeError(
      `${caller}: expected a square matrix that includes the root, got ${describe(matrix)}`,
    )
  }
  for (let row = 0; isNested(matrix) && row < width; row++) {
    if (isList(matrix[row]) && matrix[row].length === width) continue
    throw new RangeError(
      `${caller}: matrix[${row}] must be a row of ${width} values, got ${describe(matrix[row])}`,
    )
  }
  return width
}
