import type { Budget } from '@sumo/selection'
import type { ModelConfig } from '../config/model-config'
import { ExpectedOverlap, expectedWords } from './overlap'
import type { Reading } from './rounds'

/** Every subset of the candidates is tried, so longer summaries go by root probability instead. */
const MOST_SENTENCES = 8
const MOST_CANDIDATES = 14
const USUAL_SENTENCES = 3
/** A reference also has words that its document lacks. */
const REFERENCE_PER_FOUND_WORD = 1.25

/**
 * Among the likeliest roots, the set that is expected to match a reference best: by F-score for a number of sentences,
 * and by matches within any other budget. Gives nothing where this search does not apply.
 */
export function selectByOverlap(
  { members, document, prediction }: Reading['final'],
  { costs, capacity }: Budget,
  goal: 'count' | 'near-count' | 'budget',
  config: ModelConfig,
): number[] | undefined {
  const { roots, words } = prediction
  const costOf = (member: number): number => costs[members[member]]
  const ranked = [...members.keys()]
    .filter((member) => costOf(member) <= capacity)
    .sort((a, b) => roots[b] - roots[a])
  let [fitting, spent] = [0, 0]
  while (fitting < ranked.length && (spent += costOf(ranked[fitting])) <= capacity) fitting++
  if (!words || fitting === ranked.length || fitting > MOST_SENTENCES) return undefined

  const size = config.candidates + Math.max(0, fitting - USUAL_SENTENCES)
  const pool = ranked.slice(0, Math.max(fitting + 1, Math.min(size, MOST_CANDIDATES)))
  const overlap = new ExpectedOverlap(document, words, pool)
  const predicted = REFERENCE_PER_FOUND_WORD * expectedWords(document, words)
  const referenceWords =
    goal === 'near-count' ? predicted : Math.max(predicted, config.referenceWords * capacity)
  const most = goal === 'near-count' ? capacity + 1 : capacity
  const chosen: number[] = []
  let best = { value: -1, members: chosen }

  const extend = (from: number, cost: number, matches: number, length: number): void => {
    const value = goal === 'budget' ? matches : matches / (length + referenceWords)
    if ((goal === 'count' ? cost === capacity : chosen.length > 0) && value > best.value)
      best = { value, members: [...chosen] }
    for (let next = from; next < pool.length; next++) {
      const member = pool[next]
      if (cost + costOf(member) > most) continue
      chosen.push(member)
      extend(
        next + 1,
        cost + costOf(member),
        matches + overlap.add(member),
        length + document.tokens.lengths[member],
      )
      overlap.remove(member)
      chosen.pop()
    }
  }
  extend(0, 0, 0, 0)
  return best.members.map((member) => members[member]).sort((a, b) => a - b)
}
