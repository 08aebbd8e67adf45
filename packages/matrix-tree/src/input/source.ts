import { countNodes, hasLabels, type ArcScores } from '@sumo/internal/arc-scores'
import { checkListLength, isList } from '@sumo/internal/checks'
import { countLabelled, type LabelledArcScores } from '@sumo/internal/labelled-scores'
import { measureBatch, type ScoreBatch } from '@sumo/internal/score-batch'
import type { ArcValues, Scores } from '../types'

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

function checkLabelledSize(caller: string, size: number, labelCount = 1): void {
  if (size * size * labelCount <= MAX_LABELLED_SCORES) return
  throw new RangeError(
    `${caller}: ${size} nodes with ${labelCount} labels are past the limit of ${MAX_LABELLED_SCORES} scores`,
  )
}

/** Checks the shape of one graph's scores. */
export function locateScores(caller: string, scores: Scores): Source {
  if (!hasLabels(scores)) {
    const size = countNodes(caller, scores as ArcScores, MAX_NODES)
    return {
      caller,
      arcs: scores.arcs,
      roots: scores.roots,
      size,
      labelCount: undefined,
      width: size,
      index: 0,
    }
  }
  const { size, labelCount } = countLabelled(caller, scores as LabelledArcScores, MAX_NODES)
  checkLabelledSize(caller, size, labelCount)
  return locateLike({ size, labelCount }, caller, scores)
}

/** Checks that values have the shape of a lone graph's scores, each of `arcs` and `roots` flat or nested throughout. */
export function locateLike(
  { size, labelCount }: Pick<Source, 'size' | 'labelCount'>,
  caller: string,
  values: ArcValues,
): Source {
  const { arcs, roots } = { ...values }
  const checkRow = (place: string, row: unknown, head: number): void => {
    const runs = checkListLength(caller, place, row, size)
    for (let node = 0; labelCount !== undefined && node < size; node++) {
      if (node !== head) checkListLength(caller, `${place}[${node}]`, runs[node], labelCount)
    }
  }
  if (isList(roots?.[0])) checkRow('roots', roots, -1)
  else checkListLength(caller, 'roots', roots, size * (labelCount ?? 1))
  const isNested = isList(arcs?.[0])
  checkListLength(caller, 'arcs', arcs, isNested ? size : size * size * (labelCount ?? 1))
  for (let head = 0; isNested && head < size; head++) checkRow(`arcs[${head}]`, arcs[head], head)
  return { caller, arcs, roots, size, labelCount, width: size, index: 0 }
}

/** Checks the shape of a batch, and finds its graphs. */
export function locateBatch(caller: string, batch: ScoreBatch<number | bigint>): Source[] {
  const { width, lengths } = measureBatch(caller, batch, MAX_NODES)
  const { arcs, roots, labelCount } = batch
  return lengths.map((size, index) => {
    const named = `${caller} (graph ${index})`
    checkLabelledSize(named, size, labelCount)
    return { caller: named, arcs, roots, size, labelCount, width, index }
  })
}
