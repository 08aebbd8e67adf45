import { eligibleUnits } from '@sumo/selection'
import { sentencesOf, unwrap, type Document, type Sentence } from '@sumo/text'
import { assignRoles, roleOf, type Role } from './sections'

/** A sentence that the model reads, and where it stands in its document. */
export interface PlacedSentence {
  /** With hard wraps undone. */
  text: string
  /** Its index among all the document's sentences. */
  unit: number
  /** A number that it shares with the others of its paragraph. */
  paragraph: number
  /** The same for its section, which the nearest heading above begins. */
  section: number
  heading?: string
  role?: Role
  isListItem?: boolean
  speaker?: string
}

/** All of a document's sentences, and those of them that a summary may hold, which the model reads. */
export interface SplitDocument {
  document: Document
  units: Sentence[]
  sentences: PlacedSentence[]
  title?: string
}

export function splitDocument(document: Document, units = sentencesOf(document)): SplitDocument {
  const { text, blocks } = document
  const eligible = eligibleUnits(document, units)
  const sentences: PlacedSentence[] = []
  let [paragraph, section, next] = [0, 0, 0]
  let title: string | undefined
  const headings: (string | undefined)[] = [undefined]
  units.forEach(({ start, text: raw, speaker }, unit) => {
    if (blocks) while (blocks[paragraph]?.end <= start) paragraph++
    else if (unit > 0 && /\n\s*\n/.test(text.slice(units[unit - 1].end, start))) paragraph++
    for (; blocks && next < blocks.length && blocks[next].start <= start; next++) {
      if (blocks[next].kind !== 'heading') continue
      const heading = unwrap(text.slice(blocks[next].start, blocks[next].end))
      if (title === undefined && section + sentences.length === 0 && !roleOf(heading)) title = heading
      else headings[++section] = heading
    }
    if (!eligible[unit]) return
    const isListItem = blocks?.[paragraph]?.kind === 'list-item'
    const heading = headings[section]
    sentences.push({
      text: unwrap(raw),
      unit,
      paragraph,
      section,
      heading,
      role: undefined,
      isListItem,
      speaker,
    })
  })
  assignRoles(sentences, headings)
  return { document, units, sentences, title }
}

/** The sentences but for references and acknowledgements, which a summary has no use for unless they are asked about. */
export const withoutBackMatter = (sentences: PlacedSentence[]): PlacedSentence[] =>
  sentences.filter(({ role }) => role !== 'back-matter')
