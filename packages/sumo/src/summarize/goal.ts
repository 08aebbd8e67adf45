import type { Config } from '../config/model-config'
import type { Goal, Option } from './draft'
import { expectedMatches, expectedRoots, expectedWords } from './gains'
import { findRepeats } from './repeats'
import type { ScoredSentences } from './scored-sentences'

export const TUNE = { dangling: 0.6, floor: 0.15, top: 1, residual: 0, most: 30, pool: 5, names: true }
/** A reference also has words that its document lacks. */
const REFERENCE_PER_FOUND_WORD = 1.25
/** A person is looked for in this many of the sentences that are weighed, going back. */
const MOST_SUPPORTS = 40

/** What is asked of a summary. */
export interface Terms {
  length: 'count' | 'near-count' | 'budget'
  capacity: number
  selfContained: boolean
  isAnswer: boolean
  /** How many are summarized together. */
  documents: number
}

/** The goal for a search among the sentences `weighed`: expected overlap with a reference, or else the sum of root probabilities. */
export function createGoal(
  sentences: ScoredSentences,
  weighed: number[],
  costs: number[],
  { length, capacity, selfContained, isAnswer, documents }: Terms,
  config: Config,
  byOverlap: boolean,
): Goal {
  const isWhole = config.reading === 'whole'
  const chances = byOverlap ? sentences.chances : undefined
  const gains = chances ? expectedMatches(sentences, chances, isWhole) : expectedRoots(sentences)
  // The one sentence that answers best is given whatever it lacks.
  const penalises = isWhole && !(isAnswer && length === 'count' && capacity === 1)
  const options = new Array<Option | undefined>(costs.length)
  const inOrder = [...weighed].sort((a, b) => a - b)
  inOrder.forEach((sentence, at) => {
    const gain = gains.add(sentence)
    gains.remove(sentence)
    const chance =
      penalises && selfContained
        ? Math.min(1, Math.max(0, sentences.needs[sentence] - TUNE.floor) / (TUNE.top - TUNE.floor))
        : 0
    const flaw = penalises ? gain * sentences.flawOf(sentence) : 0
    options[sentence] = {
      gain,
      flaw: flaw + gain * TUNE.dangling * chance * TUNE.residual,
      need: gain * TUNE.dangling * chance * (1 - TUNE.residual),
      supports: [],
      repeats: [],
    }
    for (const earlier of chance > 0 ? inOrder.slice(Math.max(0, at - MOST_SUPPORTS), at) : [])
      if (earlier === sentence - 1 || (TUNE.names && sentences.namesAntecedent(earlier, sentence)))
        options[earlier]?.supports.push(sentence)
  })
  for (const [a, b] of isWhole || documents > 1 ? findRepeats(sentences, weighed) : []) {
    options[a]?.repeats.push(b)
    options[b]?.repeats.push(a)
  }

  const predicted = chances ? REFERENCE_PER_FOUND_WORD * expectedWords(sentences, chances) : 0
  const least = length === 'count' ? config.referenceWords * capacity : 0
  const reference = Math.max(least, Math.min(predicted, isWhole ? TUNE.most * capacity : Infinity))
  return {
    gains,
    costs,
    capacity: length === 'near-count' ? capacity + 1 : capacity,
    fills: length === 'count',
    lengths: sentences.tokens.lengths,
    // The mean of ROUGE-1 and ROUGE-2: as F-scores for a number of sentences, and as recall under any other limit.
    valueOf: (gain, words) =>
      !chances ? gain : gain / ((length === 'budget' ? 2 * predicted : words + reference) || 1),
    options,
  }
}
