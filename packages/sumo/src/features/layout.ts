import { eligibleUnits } from '@sumo/selection'
import { sentencesOf, unwrap, type Document, type Sentence } from '@sumo/text'

/** A sentence that the model reads, and where it stands in its document. */
export interface PlacedSentence {
  /** With hard wraps undone. */
  text: string
  /** Its index among all the document's sentences. */
  unit: number
  /** A number that it shares with the others of its paragraph. */
  paragraph: number
}

/** All of a document's sentences, and those of them that a summary may hold, which the model reads. */
export interface SplitDocument {
  document: Document
  units: Sentence[]
  sentences: PlacedSentence[]
}

export function splitDocument(document: Document, units = sentencesOf(document)): SplitDocument {
  const { text, blocks } = document
  const eligible = eligibleUnits(document, units)
  const sentences: PlacedSentence[] = []
  let paragraph = 0
  units.forEach(({ start, text: raw }, unit) => {
    if (blocks) while (blocks[paragraph]?.end <= start) paragraph++
    else if (unit > 0 && /\n\s*\n/.test(text.slice(units[unit - 1].end, start))) paragraph++
    if (eligible[unit]) sentences.push({ text: unwrap(raw), unit, paragraph })
  })
  return { document, units, sentences }
}
