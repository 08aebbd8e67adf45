import type { Summary } from '@sumo/selection'
import { locateEvidence, type Range } from '@sumo/text'
import type { EvidenceScore } from './types'

const lengthOf = ({ start, end }: Range): number => end - start
const overlap = (one: Range, other: Range): number =>
  Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start))
const covered = (range: Range, by: Range[]): number =>
  by.reduce((sum, other) => sum + overlap(range, other), 0)

/**
 * Compares by position, so that a sentence which recurs counts only where it is evidence. A corpus and a method may
 * split sentences differently, so half of one is enough. A summary that is only text is looked up line by line.
 */
export function scoreEvidence(
  evidence: Range[],
  { text, summary, units }: Pick<Summary, 'text' | 'summary' | 'units'>,
): EvidenceScore {
  const lines = summary.split('\n').filter((line) => line.trim() !== '')
  const hasUnits = units.length > 0
  const selected = hasUnits
    ? units.filter((unit) => unit.selected)
    : locateEvidence({ text, evidence: lines })
  const [top] = hasUnits
    ? units.toSorted((one, other) => other.score - one.score || Number(other.selected) - Number(one.selected))
    : locateEvidence({ text, evidence: lines.slice(0, 1) })
  const isTop = (span: Range): boolean => 2 * overlap(span, top) >= Math.min(lengthOf(span), lengthOf(top))
  // What belongs to no unit, such as a speaker's name, cannot be selected.
  const isKept = (span: Range): boolean =>
    2 * covered(span, selected) >= ((hasUnits && covered(span, units)) || lengthOf(span))
  return {
    top: Number(top !== undefined && evidence.some(isTop)),
    kept: evidence.filter(isKept).length / evidence.length,
  }
}
