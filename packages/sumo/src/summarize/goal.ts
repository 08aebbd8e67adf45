import type { Config } from '../config/model-config'
import type { Goal, Option } from './draft'
import { expectedMatches, expectedRoots, expectedWords, type Gains } from './gains'
import { findRepeats } from './repeats'
import type { ScoredSentences } from './scored-sentences'

export const USUAL_SENTENCES = 3
/**
 * A sentence loses nothing up to the first probability of needing another, and all from the second. The share `lingering` of
 * that loss stays when the other is there, which may not be the right one after all.
 */
const DANGLING = { from: 0.12, to: 0.9, lingering: 0.2 }
/** The most that a sentence loses for being a less likely root than the best. Overlap alone favours details that are full of names. */
const DOUBT = 0.4
/** Without this bound on the reference's words for each sentence, a long report would get its longest sentences. */
const MOST_REFERENCE_WORDS = 30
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
  perSection: boolean
  /** How many are summarized together. */
  documents: number
}

/** What each of the sentences `weighed` brings and loses, in a summary of about `size` sentences. */
function optionsOf(
  sentences: ScoredSentences,
  weighed: number[],
  gains: Gains,
  size: number,
  terms: Terms,
  isWhole: boolean,
): Goal['options'] {
  const { roots, needs } = sentences
  const options = new Array<Option | undefined>(roots.length)
  // The one sentence that answers best is given whatever it lacks.
  const penalises = isWhole && !(terms.isAnswer && terms.length === 'count' && terms.capacity === 1)
  // The longer a summary, the less of its own matches a sentence adds, so the same share would weigh ever more.
  const brevity = terms.isAnswer ? 1 : Math.min(1, USUAL_SENTENCES / size)
  const likeliest = weighed.reduce((most, sentence) => Math.max(most, roots[sentence]), 1e-30)
  const inOrder = weighed.toSorted((a, b) => a - b)
  const alone = inOrder.map((sentence) => {
    gains.add(sentence)
    return gains.remove(sentence)
  })
  const usual = alone.reduce((sum, gain) => sum + gain, 0) / alone.length
  inOrder.forEach((sentence, at) => {
    const gain = alone[at]
    const option: Option = (options[sentence] = { gain, flaw: 0, need: 0, supports: [], repeats: [] })
    if (!penalises) return
    const doubt = terms.isAnswer ? 0 : DOUBT * (1 - Math.sqrt(roots[sentence] / likeliest))
    const flaw = sentences.flawOf(sentence)
    option.flaw = gain * (1 - (1 - flaw) * (1 - brevity * doubt))
    // Where most sentences lose by their depth, a short one or a fragment must not win by having little to lose.
    if (sentences.isInOutline(sentence) && !terms.perSection)
      option.flaw += brevity * Math.max(gain, usual) * (sentences.depthOf(sentence) + flaw)
    const neediness = Math.min(1, (needs[sentence] - DANGLING.from) / (DANGLING.to - DANGLING.from))
    if (!terms.selfContained || neediness <= 0) return
    const loss = gain * neediness * brevity
    option.flaw += DANGLING.lingering * loss
    option.need = (1 - DANGLING.lingering) * loss
    for (const earlier of inOrder.slice(Math.max(0, at - MOST_SUPPORTS), at))
      if (earlier === sentence - 1 || sentences.namesAntecedent(earlier, sentence))
        options[earlier]?.supports.push(sentence)
  })
  for (const [a, b] of isWhole || terms.documents > 1 ? findRepeats(sentences, weighed) : []) {
    options[a]?.repeats.push(b)
    options[b]?.repeats.push(a)
  }
  return options
}

/** The goal for a search among the sentences `weighed`: expected overlap with a reference, or else the sum of root probabilities. */
export function createGoal(
  sentences: ScoredSentences,
  {
    weighed,
    costs,
    size,
    byOverlap,
  }: { weighed: number[]; costs: number[]; size: number; byOverlap: boolean },
  terms: Terms,
  config: Config,
): Goal {
  const [{ length, capacity }, isWhole] = [terms, config.reading === 'whole']
  const chances = byOverlap ? sentences.chances : undefined
  const gains = chances ? expectedMatches(sentences, chances, isWhole) : expectedRoots(sentences)
  const predicted = chances ? REFERENCE_PER_FOUND_WORD * expectedWords(sentences, chances) : 0
  const least = length === 'count' ? config.referenceWords * capacity : 0
  const reference = Math.max(least, Math.min(predicted, isWhole ? MOST_REFERENCE_WORDS * capacity : Infinity))
  return {
    gains,
    costs,
    capacity: length === 'near-count' ? capacity + 1 : capacity,
    fills: length === 'count',
    lengths: sentences.tokens.lengths,
    // The mean of ROUGE-1 and ROUGE-2: as F-scores for a number of sentences, and as recall under any other limit.
    valueOf: (gain, words) =>
      !chances ? gain : gain / ((length === 'budget' ? 2 * predicted : words + reference) || 1),
    options: optionsOf(sentences, weighed, gains, size, terms, isWhole),
  }
}
