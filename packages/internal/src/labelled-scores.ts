import { isScore, scoreError } from './arc-scores'
import { checkListLength, describe, isList } from './checks'

/** Scores in log space for n nodes whose arcs and roots each take one of L labels. */
export interface LabelledArcScores {
  /** `arcs[h][d][label]`: nested arrays, or one flat row-major array of n × n × L. */
  arcs: ArrayLike<ArrayLike<ArrayLike<number>>> | ArrayLike<number>
  /** `roots[d][label]`: nested arrays, or one flat array of n × L. */
  roots: ArrayLike<ArrayLike<number>> | ArrayLike<number>
  /** L. Needed only when `roots` is flat. */
  labelCount?: number
}

export function checkLabelCount(caller: string, labelCount: unknown): asserts labelCount is number {
  if (Number.isInteger(labelCount) && (labelCount as number) > 0) return
  throw new RangeError(`${caller}: labelCount must be a whole number above 0, got ${describe(labelCount)}`)
}

/** Checks the outer shape of `scores`, and returns n and L. */
export function countLabelled(
  caller: string,
  scores: LabelledArcScores,
  maxNodes: number,
): { size: number; labelCount: number } {
  if (!isList(scores?.arcs) || !isList(scores.roots)) {
    throw new TypeError(`${caller}: expected { arcs, roots }, both arrays, got ${describe(scores)}`)
  }
  const { arcs, roots } = scores
  const firstRoot = roots[0]
  const labelCount =
    scores.labelCount ?? (isList(firstRoot) ? firstRoot.length : roots.length === 0 ? 1 : undefined)
  checkLabelCount(caller, labelCount)
  const size = isList(firstRoot) ? roots.length : roots.length / labelCount
  if (!Number.isInteger(size)) {
    throw new RangeError(`${caller}: roots must have ${labelCount} values a node, got ${describe(roots)}`)
  }
  if (size > maxNodes) throw new RangeError(`${caller}: ${size} nodes are past the limit of ${maxNodes}`)
  checkListLength(caller, 'arcs', arcs, isList(arcs[0]) ? size : size * size * labelCount)
  return { size, labelCount }
}

/**
 * Checks every value of scores that passed `countLabelled`, and calls `visit` for each root (head -1) and each
 * arc off the diagonal, whose label scores are `values[start]` and the next `labelCount - 1`.
 */
export function forEachLabelledArc(
  caller: string,
  { arcs, roots }: LabelledArcScores,
  { size, labelCount }: { size: number; labelCount: number },
  visit: (head: number, dependent: number, values: ArrayLike<number>, start: number) => void,
): void {
  for (let head = -1; head < size; head++) {
    const place = head < 0 ? 'roots' : `arcs[${head}]`
    const source: ArrayLike<unknown> = head < 0 ? roots : arcs
    const isNested = isList(source[0])
    const row = isNested ? checkListLength(caller, place, head < 0 ? roots : arcs[head], size) : source
    for (let dependent = 0; dependent < size; dependent++) {
      if (dependent === head) continue
      const values = isNested
        ? checkListLength(caller, `${place}[${dependent}]`, row[dependent], labelCount)
        : row
      const start = isNested ? 0 : (Math.max(head, 0) * size + dependent) * labelCount
      for (let label = 0; label < labelCount; label++) {
        const score = values[start + label]
        if (!isScore(score)) throw scoreError(caller, `${place}[${dependent}][${label}]`, score)
      }
      visit(head, dependent, values as ArrayLike<number>, start)
    }
  }
}
