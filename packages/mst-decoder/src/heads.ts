import { checkHeads } from '@sumo/internal/arc-scores'
import { toNumbers, type WholeNumbers } from '@sumo/internal/checks'

/** Checks that `heads` has no cycle, and gives it as numbers. */
export function readForest(caller: string, given: WholeNumbers): ArrayLike<number> {
  const heads = toNumbers(given)
  checkHeads(caller, heads)
  return heads
}
