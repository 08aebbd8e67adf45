import { sentencesOf, toDocument, type Document } from '@sumo/text'
import { resolveBudget } from './budget'
import { buildSummary } from './build-summary'
import { eligibleUnits } from './eligible'
import { selectLead } from './greedy'
import type { Length, Summary } from './types'

/**
 * The LEAD baseline. On a document without `blocks` it is the literal first sentences, as in the papers; with
 * `blocks` it passes over what is not prose, and repeats. Sentences score 1, 1/2, 1/3 and so on.
 */
export function lead(input: string | string[] | Document, length?: Length): Summary {
  const document = toDocument(input)
  const sentences = sentencesOf(document)
  const eligible = document.blocks
    ? eligibleUnits(document, sentences)
    : sentences.map(({ text }) => text.trim() !== '')
  let rank = 0
  const units = sentences.map(({ text, start, end }, index) => ({
    text,
    start,
    end,
    score: eligible[index] ? 1 / ++rank : 0,
  }))
  return buildSummary(document, units, selectLead(units, resolveBudget(sentences, length), { eligible }))
}
