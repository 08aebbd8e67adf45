// A document longer than the model's window is read in rounds: overlapping parts, whose best sentences meet in the
// next round, until one part is left. Each round keeps a fifth, so the cost is linear.
import type { Prediction } from '../backends/wasm'
import type { AnalyzedDocument } from '../features/feature'
import type { PlacedSentence } from '../features/layout'
import { cosinesOf } from '../features/sentence-features'
import { contentPrior } from '../features/similarity'
import type { Scorer } from '../model/scorer'

/** Sentences that the network read together. */
export interface Part extends Pick<Prediction, 'roots' | 'trees'> {
  /** Indices of units, in document order. */
  members: number[]
  /** For each member, whether this part is the last to judge it, and so gives its score and its head. */
  settles: boolean[]
  round: number
}

export interface Reading {
  parts: Part[]
  /** The part of the last round, with what selection needs of it. */
  final: { members: number[]; document: AnalyzedDocument; prediction: Prediction }
}

const OVERLAP = 0.2
const PROMOTED = 0.2
/** Up to this many windows, a document is taken for an article or a paper, whose opening matters most. */
const ARTICLE_WINDOWS = 5
const PARTS_BETWEEN_PAUSES = 8

/** Where the order is hidden from the network, the prior that sees it still picks the heads that a reader is shown. */
async function readPart(
  sentences: PlacedSentence[],
  ordered: boolean,
  { featurizer, predict }: Scorer,
): Promise<{ document: AnalyzedDocument; prediction: Prediction }> {
  const document = featurizer.analyze(sentences, { hidden: { order: !ordered } })
  const input = await featurizer.input(document)
  const prediction = predict(input)
  const { prior } = input
  if (prior && !ordered) {
    const shown = contentPrior(cosinesOf(document), sentences.length, true)
    for (const tree of prediction.trees) tree.arcs = tree.arcs.map((arc, at) => arc - prior[at] + shown[at])
  }
  return { document, prediction }
}

export async function readInRounds(
  units: PlacedSentence[],
  scorer: Scorer,
  signal?: AbortSignal,
): Promise<Reading> {
  const window = scorer.featurizer.config.maxSentences
  const parts: Part[] = []
  const isArticle = units.length <= ARTICLE_WINDOWS * window
  const overlap = Math.floor(OVERLAP * window)
  // An article's opening goes on whole, so that the last round reads it as training did.
  const opening = isArticle ? Math.floor(window / 2) : 0
  let field = units
  let round = 0
  for (; field.length > window; round++) {
    const count = Math.ceil(field.length / (window - overlap))
    const share = Math.max(PROMOTED, (window - opening - count) / (field.length - opening))
    const promoted: PlacedSentence[] = []
    for (let index = 0; index < count; index++) {
      if (parts.length % PARTS_BETWEEN_PAUSES === PARTS_BETWEEN_PAUSES - 1)
        await new Promise((resume) => setTimeout(resume))
      signal?.throwIfAborted()
      // The overlap is context only: the part before this one judges those sentences.
      const [start, end] = [index, index + 1].map((edge) => Math.round((edge * field.length) / count))
      const context = Math.min(overlap, start)
      const members = field.slice(start - context, end)
      const { roots, trees } = (await readPart(members, isArticle, scorer)).prediction
      const own = [...members.keys()].slice(context)
      const kept = own.splice(0, Math.max(0, opening - start))
      const ranked = own.sort((a, b) => roots[b] - roots[a])
      const best = [...kept, ...ranked.slice(0, Math.max(1, Math.floor(share * ranked.length)))].sort(
        (a, b) => a - b,
      )
      const settles = members.map((_, member) => member >= context && !best.includes(member))
      parts.push({ members: members.map(({ unit }) => unit), settles, round, roots, trees })
      promoted.push(...best.map((member) => members[member]))
    }
    field = promoted
  }
  const { document, prediction } = await readPart(field, isArticle, scorer)
  const members = field.map(({ unit }) => unit)
  parts.push({
    members,
    settles: field.map(() => true),
    round,
    roots: prediction.roots,
    trees: prediction.trees,
  })
  return { parts, final: { members, document, prediction } }
}

/** Root probabilities, stacked so that a sentence which reached a later round scores higher. Unread units get 0. */
export function unitScores(parts: Part[], count: number): number[] {
  const scores = new Array<number>(count).fill(0)
  const rounds = parts[parts.length - 1].round + 1
  for (const { members, settles, round, roots } of parts) {
    members.forEach((unit, member) => {
      if (settles[member]) scores[unit] = (round + roots[member]) / rounds
    })
  }
  return scores
}
