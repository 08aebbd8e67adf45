import { type ArcScores, checkHeads, isScore, scoreError } from '@sumo/internal/arc-scores'
import {
  checkListLength,
  describe,
  isList,
  readFlag,
  toNumbers,
  type WholeNumbers,
} from '@sumo/internal/checks'
import { checkLabelCount, type LabelledArcScores } from '@sumo/internal/labelled-scores'
import { checkOptionNames } from '@sumo/internal/options'
import { scoreOf } from './graph'
import { readForest } from './heads'
import { readAnyGraph } from './labels'
import type { ScoresWithLabels } from './types'

const ANY_TREE = { singleRoot: false, projective: false }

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

/** `FlatArcScores` in which each arc and root is a run of labels. */
export interface FlatLabelledScores extends FlatArcScores {
  labelCount: number
}

/** How to read a matrix in which node 0 is the root. */
export interface FromRootedOptions extends RootedMatrixOptions {
  /** The number of words, if padding follows them. */
  length?: number | bigint
  /** The size of a last dimension of labels. Needed only when the matrix is flat. */
  labelCount?: number
}

type Cube = ArrayLike<ArrayLike<ArrayLike<number>>>

/** `fromRootedMatrix` for a nested matrix with a last dimension of labels. */
export function fromRootedMatrix(matrix: Cube, options?: FromRootedOptions): FlatLabelledScores
/** `fromRootedMatrix` for a flat matrix with a last dimension of labels. */
export function fromRootedMatrix(
  matrix: ArrayLike<number>,
  options: FromRootedOptions & { labelCount: number },
): FlatLabelledScores
/**
 * Reads a square matrix, nested or flat, in which node 0 is the root and words count from 1. The diagonal and
 * the arcs into the root are ignored.
 */
export function fromRootedMatrix(matrix: ArcScores['arcs'], options?: FromRootedOptions): FlatArcScores
export function fromRootedMatrix(
  matrix: ArcScores['arcs'] | Cube,
  options?: FromRootedOptions,
): FlatArcScores {
  const caller = 'fromRootedMatrix'
  const transposed = readTransposed(caller, options, ['length', 'labelCount'])
  const rows = isList(matrix?.[0]) ? (matrix as ArrayLike<ArrayLike<unknown>>) : undefined
  const firstCell = rows?.[0][rows[0].length > 1 ? 1 : 0]
  const labelCount = options?.labelCount ?? (isList(firstCell) ? firstCell.length : undefined)
  const run = labelCount ?? 1
  checkLabelCount(caller, run)
  const width = measureSquare(caller, matrix, run)
  const size = toNumbers([options?.length ?? width - 1])[0]
  if (!Number.isInteger(size) || size < 0 || size >= width) {
    throw new RangeError(
      `${caller}: length must be a whole number from 0 to ${width - 1}, got ${describe(size)}`,
    )
  }
  const read = (row: number, column: number, label: number): number => {
    const cell = rows ? rows[row][column] : matrix[(row * width + column) * run + label]
    const isRun = rows && labelCount !== undefined
    const score = isRun ? checkListLength(caller, `matrix[${row}][${column}]`, cell, run)[label] : cell
    if (isScore(score)) return score
    throw scoreError(caller, `matrix[${row}][${column}]${labelCount ? `[${label}]` : ''}`, score)
  }
  return tabulate(size, labelCount, (head, node, label) =>
    transposed ? read(node + 1, head + 1, label) : read(head + 1, node + 1, label),
  )
}

/** `toRootedMatrix` for scores with labels, which stay the last dimension. */
export function toRootedMatrix(scores: ScoresWithLabels, options?: RootedMatrixOptions): number[][][]
/** Writes n + 1 rows of n + 1 in which node 0 is the root. The diagonal and the arcs into the root are `-Infinity`. */
export function toRootedMatrix(scores: ArcScores, options?: RootedMatrixOptions): number[][]
export function toRootedMatrix(
  scores: ArcScores | LabelledArcScores,
  options?: RootedMatrixOptions,
): (number | number[])[][] {
  const transposed = readTransposed('toRootedMatrix', options)
  const { graph, labels } = readAnyGraph('toRootedMatrix', scores, ANY_TREE)
  const score = (head: number, word: number): number | number[] => {
    if (word === 0 || word === head)
      return labels ? new Array<number>(labels.count).fill(-Infinity) : -Infinity
    return labels ? labels.scores(head - 1, word - 1) : scoreOf(graph, head - 1, word - 1)
  }
  const side = { length: graph.size + 1 }
  return Array.from(side, (_, row) =>
    Array.from(side, (_, column) => (transposed ? score(column, row) : score(row, column))),
  )
}

/** `transposeScores` for scores with labels, which stay the last dimension. */
export function transposeScores(scores: ScoresWithLabels): FlatLabelledScores
/** Turns `arcs[dependent][head]` into `arcs[head][dependent]`, or back. The diagonal becomes `-Infinity`. */
export function transposeScores(scores: ArcScores): FlatArcScores
export function transposeScores(scores: ArcScores | LabelledArcScores): FlatArcScores {
  const { graph, labels } = readAnyGraph('transposeScores', scores, ANY_TREE)
  let run: number[] = []
  return tabulate(graph.size, labels?.count, (head, node, label) => {
    const [row, column] = head < 0 ? [head, node] : [node, head]
    if (labels === undefined) return scoreOf(graph, row, column)
    if (label === 0) run = labels.scores(row, column)
    return run[label]
  })
}

/** Heads as the HEAD column of CoNLL has them: words count from 1, and 0 is the root. */
export function toConllHeads(heads: WholeNumbers): Int32Array {
  return Int32Array.from(readForest('toConllHeads', heads), (head) => head + 1)
}

/** Reads the HEAD column of CoNLL, which has no entry for the root itself. */
export function fromConllHeads(conllHeads: WholeNumbers): Int32Array {
  const caller = 'fromConllHeads'
  if (!isList(conllHeads)) throw new TypeError(`${caller}: heads must be a list, got ${describe(conllHeads)}`)
  const { length } = conllHeads
  const heads = Int32Array.from(toNumbers(conllHeads), (head, index) => {
    if (Number.isInteger(head) && head >= 0 && head <= length) return head - 1
    throw new RangeError(
      `${caller}: heads[${index}] must be a whole number from 0 to ${length}, got ${describe(head)}`,
    )
  })
  checkHeads(caller, heads)
  return heads
}

/** Flat scores from a function of each arc off the diagonal, asked in order; head -1 is the root. */
function tabulate(
  size: number,
  labelCount: number | undefined,
  score: (head: number, dependent: number, label: number) => number,
): FlatArcScores | FlatLabelledScores {
  const run = labelCount ?? 1
  const table = { arcs: new Float64Array(size * size * run), roots: new Float64Array(size * run) }
  for (let head = -1; head < size; head++) {
    const values = head < 0 ? table.roots : table.arcs
    for (let node = 0, at = Math.max(head, 0) * size * run; node < size; node++) {
      for (let label = 0; label < run; label++)
        values[at++] = node === head ? -Infinity : score(head, node, label)
    }
  }
  return labelCount === undefined ? table : { ...table, labelCount }
}

function readTransposed(
  caller: string,
  options: RootedMatrixOptions = {},
  otherNames: string[] = [],
): boolean {
  checkOptionNames(caller, options, ['transposed', ...otherNames])
  if (typeof options === 'object' && options !== null)
    return readFlag(caller, 'transposed', options.transposed)
  throw new TypeError(`${caller}: options must be an object, got ${describe(options)}`)
}

function measureSquare(caller: string, matrix: ArrayLike<unknown>, run: number): number {
  const isNested = isList(matrix?.[0])
  const width = !isList(matrix) ? 0 : isNested ? matrix.length : Math.sqrt(matrix.length / run)
  if (width === 0 || !Number.isInteger(width)) {
    throw new RangeError(
      `${caller}: expected a square matrix that includes the root, got ${describe(matrix)}`,
    )
  }
  for (let row = 0; isNested && row < width; row++) {
    const values = matrix[row]
    if (isList(values) && values.length === width) continue
    throw new RangeError(
      `${caller}: matrix[${row}] must be a row of ${width} values, got ${describe(values)}`,
    )
  }
  return width
}
