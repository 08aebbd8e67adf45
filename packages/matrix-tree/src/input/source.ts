import { countNodes, describe, isList, type ArcScores } from '@sumo/internal/arc-scores'
import type { ArcValues, ScoreBatch, Scores } from '../types'

const MAX_NODES = 5000
/** The most scores, n² · labelCount, that a labelled graph may have. */
const MAX_LABELLED_SCORES = 100_000_000

/** Where one graph lies in the caller's arrays, whose shape has been checked. */
export interface Source extends ArcValues {
  /** How error messages begin. */
  caller: string
  size: number
  labelCount: number | undefined
  /** The size that its batch is padded to. */
  width: number
  /** Its place in its batch. */
  index: number
}

function checkLength(caller: string, place: string, list: unknown, length: number): void {
  if (isList(list) && list.length === length) return
  throw new RangeError(`${caller}: ${place} must be a list of ${length}, got ${describe(list)}`)
}

/** Checks that a list is flat, or nested throughout, with these dimensions. */
function checkDimensions(
  caller: string,
  place: string,
  list: ArrayLike<unknown>,
  dimensions: number[],
): void {
  const checkNested = (inner: unknown, path: string, depth: number): void => {
    checkLength(caller, path, inner, dimensions[depth])
    if (depth + 1 === dimensions.length) return
    Array.from(inner as ArrayLike<unknown>, (item, index) =>
      checkNested(item, `${path}[${index}]`, depth + 1),
    )
  }
  if (isList(list[0])) return checkNested(list, place, 0)
  const count = dimensions.reduce((product, length) => product * length)
  checkLength(caller, place, list, count)
}

function checkLists(caller: string, values: ArcValues): void {
  if (isList(values?.arcs) && isList(values.roots)) return
  throw new TypeError(`${caller}: expected { arcs, roots }, both arrays, got ${describe(values)}`)
}

function checkLabelCount(caller: string, labelCount: number): void {
  if (Number.isInteger(labelCount) && labelCount > 0) return
  throw new RangeError(`${caller}: labelCount must be a whole number from 1 up, got ${describe(labelCount)}`)
}

function checkSize(caller: string, size: number, labelCount = 1): void {
  if (size > MAX_NODES) throw new RangeError(`${caller}: ${size} nodes are past the limit of ${MAX_NODES}`)
  if (size * size * labelCount <= MAX_LABELLED_SCORES) return
  throw new RangeError(
    `${caller}: ${size} nodes with ${labelCount} labels are past the limit of ${MAX_LABELLED_SCORES} scores`,
  )
}

/** Checks the shape of one graph's scores. */
export function locateScores(caller: string, scores: Scores): Source {
  checkLists(caller, scores)
  const { arcs, roots, labelCount } = scores as Scores & { labelCount?: number }
  if (labelCount === undefined) {
    if (isList(roots[0]))
      throw new TypeError(`${caller}: roots[0] is a list, and scores with labels need a labelCount`)
    const size = countNodes(caller, scores as ArcScores, MAX_NODES)
    return { caller, arcs, roots, size, labelCount, width: size, index: 0 }
  }
  checkLabelCount(caller, labelCount)
  const size = isList(roots[0]) ? roots.length : Math.ceil(roots.length / labelCount)
  checkSize(caller, size, labelCount)
  return locateLike({ caller, arcs, roots, size, labelCount, width: size, index: 0 }, caller, scores)
}

/** Checks that other values have the shape of a lone graph's scores. */
export function locateLike(source: Source, caller: string, values: ArcValues): Source {
  checkLists(caller, values)
  const { size, labelCount } = source
  const labels = labelCount === undefined ? [] : [labelCount]
  checkDimensions(caller, 'roots', values.roots, [size, ...labels])
  checkDimensions(caller, 'arcs', values.arcs, [size, size, ...labels])
  return { ...source, caller, arcs: values.arcs, roots: values.roots }
}

/** Checks the shape of a batch, and finds its graphs. */
export function locateBatch(caller: string, batch: ScoreBatch): Source[] {
  checkLists(caller, batch)
  const { arcs, roots, lengths, labelCount } = batch
  if (!isList(lengths)) throw new TypeError(`${caller}: lengths must be a list, got ${describe(lengths)}`)
  if (isList(arcs[0]) || isList(roots[0]))
    throw new TypeError(`${caller}: a batch's arcs and roots must be flat`)
  if (labelCount !== undefined) checkLabelCount(caller, labelCount)
  const perNode = lengths.length * (labelCount ?? 1)
  const width = perNode === 0 ? 0 : Math.ceil(roots.length / perNode)
  checkLength(caller, 'roots', roots, perNode * width)
  checkLength(caller, 'arcs', arcs, perNode * width * width)
  return Array.from(lengths, (size, index) => {
    if (!Number.isInteger(size) || size < 0 || size > width) {
      throw new RangeError(
        `${caller}: lengths[${index}] must be a whole number from 0 to ${width}, got ${describe(size)}`,
      )
    }
    const named = `${caller}: graph ${index}`
    checkSize(named, size, labelCount)
    return { caller: named, arcs, roots, size, labelCount, width, index }
  })
}
