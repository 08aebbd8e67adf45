// A document longer than the model's window is read in rounds: overlapping parts, whose best sentences meet in the
// next round, until one part is left. Each round keeps a fifth, so the cost is linear.
import type { Prediction } from '../backends/wasm'
import { wholeWindow, type AnalyzedDocument } from '../features/feature'
import type { PlacedSentence, SplitDocument } from '../features/layout'
import { contentPrior } from '../features/similarity'
import type { Scorer } from '../model/scorer'
import type { Part, Reading } from './reading'

const OVERLAP = 0.2
const PROMOTED = 0.2
/** Up to this many windows, a document is taken for an article or a paper, whose opening matters most. */
const ARTICLE_WINDOWS = 5

/** Where the order is hidden from the network, the prior that sees it still picks the heads that a reader is shown. */
async function readPart(
  sentences: PlacedSentence[],
  ordered: boolean,
  { featurizer, predict }: Scorer,
): Promise<{ document: AnalyzedDocument; prediction: Prediction }> {
  const document = featurizer.analyze(sentences, { hidden: { order: !ordered } })
  const input = await featurizer.input(wholeWindow(document))
  const prediction = predict(input)
  const { prior } = input
  if (prior && !ordered) {
    const shown = contentPrior(wholeWindow(document), true)
    for (const tree of prediction.trees) tree.arcs = tree.arcs.map((arc, at) => arc - prior[at] + shown[at])
  }
  return { document, prediction }
}

export async function readInRounds(
  split: SplitDocument,
  scorer: Scorer,
  pause: () => Promise<void>,
): Promise<Reading> {
  const units = split.sentences
  const scores = split.units.map(() => 0)
  if (units.length === 0) return { ...split, scores, parts: [] }
  const window = scorer.featurizer.config.maxSentences
  const parts: (Part & { round: number })[] = []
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
      await pause()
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
  // Stacked, so that a sentence which reached a later round scores higher.
  for (const part of parts) {
    part.members.forEach((unit, member) => {
      if (part.settles[member]) scores[unit] = (part.round + part.roots[member]) / (round + 1)
    })
  }
  return { ...split, scores, parts, final: { ...prediction, document } }
}
