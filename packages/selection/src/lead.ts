import { sentencesOf, toDocument, type Document } from '@sumo/text'
import { resolveBudget } from './budget'
import { buildSummary } from './build-summary'
import { eligibleUnits } from './eligible'
import { selectLead } from './greedy'
import type { Length, Summary } from './types'

/**
 * The LEAD baseline. On a document without `blocks` it is the literal first sentences, as in the papers; with
 * `blocks` it passes over what is not prose, and repeats. Sentence `i` scores `1 / (i + 1)`.
 */
export function lead(input: string | string[] | Document, length?: Length): Summary {
  const document = toDocument(input)
  const units = sentencesOf(document).map(({ text, start, end }, index) => ({
    text,
    start,
    end,
    score: 1 / (index + 1),
  }))
  const eligible = document.blocks
    ? eligibleUnits(document, units)
    : units.map(({ text }) => text.trim() !== '')
  return buildSummary(document, units, selectLead(units, resolveBudget(units, length), { eligible }))
}
