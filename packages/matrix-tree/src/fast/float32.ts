import type { TreeKind } from '@sumo/internal/arc-scores'
import type { Source } from '../input/source'
import { copyScores, copyTable } from '../input/tables'
import { float32KernelFor } from '../kernel/engine'
import { ShiftedElimination } from './shifted-elimination'

// Whatever these decline is done again in float64, which also words the error if the input is at fault.

/** The elimination on four lanes, or nothing where that would not keep six digits. Valid until the next one. */
export function eliminateInFloat32(
  source: Source,
  { singleRoot, projective }: TreeKind,
): ShiftedElimination<Float32Array> | undefined {
  const { size, labelCount = 1 } = source
  const kernel = projective || labelCount > 1 || size === 0 ? undefined : float32KernelFor(size)
  if (kernel === undefined) return undefined
  const scores = copyScores(source, kernel.scores)
  if (!kernel.scoresAreValid()) return undefined
  const elimination = new ShiftedElimination({ size, singleRoot, scores, multiplicity: undefined }, kernel)
  return elimination.eliminate() ? elimination : undefined
}

export function pullBackInFloat32(
  source: Source,
  cotangent: Source,
  kind: TreeKind,
): Float32Array | undefined {
  const elimination = eliminateInFloat32(source, kind)
  if (elimination === undefined) return undefined
  const { scores, tangents } = elimination.kernel
  copyTable(cotangent, tangents)
  // A score below float32's range also reads as -Infinity, and has no more gradient than a forbidden arc.
  for (let arc = 0; arc < scores.length; arc++) if (scores[arc] === -Infinity) tangents[arc] = 0
  return elimination.tryDerivative(tangents)
}
