// The training corpora have lost their titles, leads and headings. Where a document has them, they say what a reader wants first.
import { shared, type AnalyzedDocument } from '../features/feature'
import { readTokens } from '../features/tokens'
import { vectorsOf } from '../features/similarity'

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

/** With fewer sections than this, a document has no outline. */
const LEAST_SECTIONS = 3
/** The first sections make the introduction, until it has this many sentences. */
const INTRODUCTION = 8
const DEPTH = { opensSection: 0.25, withinSection: 0.45, listItem: 0.2 }

/** For a sentence, the share of its worth that it loses by standing deep in an outline, where it is a detail. */
export const depthsOf = shared(({ sentences, query }) => {
  const hasOutline = !query && new Set(sentences.map(({ section }) => section)).size >= LEAST_SECTIONS
  const lastOfIntroduction = sentences[Math.min(INTRODUCTION, sentences.length) - 1].section
  return (sentence: number): number => {
    const { role, section, isListItem } = sentences[sentence]
    if (!hasOutline || role === 'abstract') return 0
    const isBody = !role && section > lastOfIntroduction
    const place = !isBody
      ? 0
      : sentences[sentence - 1].section < section
        ? DEPTH.opensSection
        : DEPTH.withinSection
    return place + (isListItem ? DEPTH.listItem : 0)
  }
})
