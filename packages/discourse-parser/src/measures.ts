import { attachmentScore } from '@sumo/mst-decoder'
import type { DiscourseDependencies, Range } from '@sumo/text'

/** How well one tree matches another, each figure in [0, 1]. */
export interface TreeScores {
  /** The share of units with the right head. */
  uas: number
  /** The share with the right head and relation. */
  las: number
  /** The share of the gold roots that are roots in the prediction: 1 or 0 for a tree with one root. */
  rootAccuracy: number
}

/** Precision, recall and their harmonic mean, with the counts behind them, which add up over a corpus. */
export interface Overlap {
  precision: number
  recall: number
  f1: number
  shared: number
  predicted: number
  gold: number
}

/** Compares a predicted tree with the gold tree over the same units. */
export function scoreTree(predicted: DiscourseDependencies, gold: DiscourseDependencies): TreeScores {
  const uas = attachmentScore(predicted.heads, gold.heads)
  const las = attachmentScore(predicted.heads, gold.heads, {
    predicted: predicted.relations,
    gold: gold.relations,
  })
  const rootsOf = (heads: number[]): number[] => [...heads.keys()].filter((unit) => heads[unit] < 0)
  return { uas, las, rootAccuracy: unitOverlap(rootsOf(predicted.heads), rootsOf(gold.heads)).recall }
}

/** The overlap of two sets of units, such as a summary's EDUs and the gold-tree summary's. Two empty sets agree. */
export function unitOverlap(predicted: Iterable<number>, gold: Iterable<number>): Overlap {
  const [found, wanted] = [new Set(predicted), new Set(gold)]
  const shared = [...found].filter((unit) => wanted.has(unit)).length
  const share = (part: number, whole: number): number =>
    whole > 0 ? part / whole : +(found.size === wanted.size)
  return {
    precision: share(shared, found.size),
    recall: share(shared, wanted.size),
    f1: share(2 * shared, found.size + wanted.size),
    ...{ shared, predicted: found.size, gold: wanted.size },
  }
}

/** Compares where EDUs start in the same text. The starts of sentences count, as in the DISRPT shared tasks. */
export function scoreSegmentation(predicted: Range[], gold: Range[]): Overlap {
  const startsOf = (edus: Range[]): number[] => edus.map(({ start }) => start)
  return unitOverlap(startsOf(predicted), startsOf(gold))
}

/**
 * Dependency accuracy in the summary (DAS): the share of the selected units whose gold parent is selected too.
 * A root counts as right, and an empty summary scores 0.
 */
export function dependencyAccuracyInSummary(
  selected: Iterable<number>,
  goldHeads: ArrayLike<number>,
): number {
  const units = new Set(selected)
  let right = 0
  for (const unit of units) {
    if (goldHeads[unit] === undefined) {
      throw new RangeError(
        `dependencyAccuracyInSummary: selected ${unit}, not one of ${goldHeads.length} units`,
      )
    }
    if (goldHeads[unit] < 0 || units.has(goldHeads[unit])) right++
  }
  return units.size > 0 ? right / units.size : 0
}
