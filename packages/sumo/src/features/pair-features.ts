import { log1p, ordered, shared, type PairFeature } from './feature'
import { cosinesOf } from './sentence-features'

const byPlace = (valueOf: (head: number, dependent: number) => number): PairFeature => ordered(() => valueOf)

const opensParagraph = shared(({ sentences }) =>
  sentences.map(({ paragraph }, sentence) => paragraph !== sentences[sentence - 1]?.paragraph),
)

/** `gap` is how many paragraphs the dependent comes after the head. */
function byParagraph(
  holds: (gap: number, headOpens: boolean, dependentOpens: boolean) => boolean,
): PairFeature {
  return ordered((document) => {
    const { sentences } = document
    const opens = opensParagraph(document)
    // Text that has lost its layout is one long paragraph, which says nothing.
    if (opens.lastIndexOf(true) === 0) return undefined
    return (head: number, dependent: number) =>
      Number(holds(sentences[dependent].paragraph - sentences[head].paragraph, opens[head], opens[dependent]))
  })
}

export const PAIR_FEATURES: Record<string, PairFeature> = {
  // A detail repeats words of the sentence that it elaborates.
  cosine: (document) => {
    const [cosines, count] = [cosinesOf(document), document.sentences.length]
    return (head, dependent) => 10 * cosines[head * count + dependent]
  },

  // A head is most often near, and before its dependent.
  distance: byPlace((head, dependent) => log1p(Math.abs(head - dependent))),
  headLater: byPlace((head, dependent) => Number(head > dependent)),
  headPrevious: byPlace((head, dependent) => Number(head === dependent - 1)),
  headNext: byPlace((head, dependent) => Number(head === dependent + 1)),
  headFirst: byPlace((head) => Number(head === 0)),

  // A paragraph hangs on its first sentence, and that on an earlier paragraph's.
  sameParagraph: byParagraph((gap) => gap === 0),
  headOpensOwnParagraph: byParagraph((gap, headOpens) => gap === 0 && headOpens),
  previousParagraph: byParagraph((gap) => gap === 1),
  headOpensEarlierParagraph: byParagraph((gap, headOpens) => gap > 0 && headOpens),
  dependentOpensLaterParagraph: byParagraph((gap, _, dependentOpens) => gap > 0 && dependentOpens),
  adjacentParagraphOpeners: byParagraph(
    (gap, headOpens, dependentOpens) => gap === 1 && headOpens && dependentOpens,
  ),
}
