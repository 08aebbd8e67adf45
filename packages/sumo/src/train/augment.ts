// Corpora have lost the abstracts and headings that users' documents have, so training puts some back.
import type { Random } from '@sumo/internal/random'
import type { PlacedSentence } from '../features/layout'
import type { Role } from '../features/sections'

/** The share of a reference's sentences that a made-up conclusion repeats. */
const REPEATED_IN_CONCLUSION = 0.5
/** The most sentences of the body that are taken for its introduction or its conclusion. */
const LONGEST_PART = 6

/** The text as one paragraph with no speakers, as it is when pasted or flattened. */
export const flatten = (sentences: PlacedSentence[]): PlacedSentence[] =>
  sentences.map(({ text, unit }) => ({ text, unit, paragraph: 0, section: 0 }))

/** Adds the reference as an abstract, a lead or a conclusion; or marks a lead that is no summary, since many are not. */
export function addSection(body: PlacedSentence[], reference: string, random: Random): PlacedSentence[] {
  const summary = reference.split('\n').map((text) => ({ text, unit: -1, paragraph: -1, section: -1 }))
  const as = (role: Role, section: number, sentences: PlacedSentence[]): PlacedSentence[] =>
    sentences.map((sentence) => ({ ...sentence, role, section }))
  const [draw, part] = [random(), 1 + Math.floor(random() * Math.min(LONGEST_PART, body.length / 3))]
  if (draw < 0.35) return [...as('abstract', -1, summary), ...body]
  if (draw < 0.55) return [...as('lead', -1, summary), ...body]
  if (draw < 0.8) return [...as('lead', -1, body.slice(0, part)), ...body.slice(part)]
  const { paragraph, section } = body[body.length - 1]
  const repeated = summary
    .filter(() => random() < REPEATED_IN_CONCLUSION)
    .map((sentence) => ({ ...sentence, paragraph }))
  return [...body.slice(0, -part), ...as('conclusion', section + 1, [...repeated, ...body.slice(-part)])]
}
