// The training corpora have lost their titles, leads and headings. Where a document has them, they say what a reader wants first.
import { shared, type AnalyzedDocument } from '../features/feature'
import { readTokens } from '../features/tokens'
import { vectorsOf } from '../features/similarity'
import { flawsOf } from './flaws'

/** The sentence that says what a document is about stands among its first few. */
const OPENING = 8
/** What speaks for a sentence besides the share of the title that it covers, and the least that it must reach. */
const TOPIC = { definition: 0.4, byPlace: -0.04, least: 0.3 }
const DEFINITION =
  /^[^,;:]{1,70}? (?:is|are|was|were) (?:an?|the)\b|^(?:in )?this (?:\w+ ){1,2}(?:is|describes|explains|specifies|presents|covers|we)\b/i

/** In a document with a title, the opening sentences that state its topic, best first. */
export function topicSentences(document: AnalyzedDocument, roots: Float32Array): number[] {
  const { title, sentences, tokens } = document
  if (!title) return []
  const inTitle = new Set(
    (['stems', 'words'] as const).flatMap((terms) => readTokens([title], { terms, maxTokens: 40 }).terms),
  )
  const [marks, vectors] = [tokens.terms.map((term) => Number(inTitle.has(term))), vectorsOf(document)]
  const total = marks.reduce((sum, mark, term) => sum + mark * vectors.weights[term], 1e-9)
  const scores = sentences
    .slice(0, OPENING)
    .map(
      ({ text }, at) =>
        vectors.weigh(at, marks) / total +
        TOPIC.definition * Number(DEFINITION.test(text)) +
        TOPIC.byPlace * at +
        roots[at],
    )
  return [...scores.keys()].filter((at) => scores[at] >= TOPIC.least).sort((a, b) => scores[b] - scores[a])
}

/** With no title and fewer sections than this, a document has no outline. */
const LEAST_SECTIONS = 3
/** A sentence keeps half its worth after this many others, and at least `least`; a conclusion counts as that far in. */
const DEPTH = { half: 4, least: 0.05, conclusion: 3, listItem: 0.8 }

/** Whether a document still has its author's layout, and so its lead. A query says for itself what matters. */
export const hasOutline = shared(
  ({ title, sentences, query }) =>
    !query &&
    (title !== undefined || new Set(sentences.map(({ section }) => section)).size >= LEAST_SECTIONS),
)

/** For a sentence, the share of its worth that it loses by standing deep in such a document, where it is a detail. */
export const depthsOf = shared((document): ((sentence: number) => number) => {
  if (!hasOutline(document)) return () => 0
  const flawOf = flawsOf(document)
  // Depth counts from the start of the abstract, of the conclusion, and of the rest; and only sentences that read as such.
  const passed = { abstract: 0, conclusion: DEPTH.conclusion, body: 0 }
  if (document.sentences.some(({ role }) => role === 'abstract')) passed.body = DEPTH.half
  const depths = document.sentences.map(({ role, isListItem }, sentence) => {
    const part = role === 'abstract' || role === 'conclusion' ? role : 'body'
    const worth = Math.max(DEPTH.least, 1 / (1 + passed[part] / DEPTH.half))
    if (worth > DEPTH.least && flawOf(sentence) === 0) passed[part] += part === 'abstract' ? 0.5 : 1
    return 1 - worth * (isListItem ? DEPTH.listItem : 1)
  })
  return (sentence) => depths[sentence]
})
