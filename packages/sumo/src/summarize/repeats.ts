import type { ScoredSentences } from './scored-sentences'

/** Two sentences repeat each other from this cosine up, if one holds this share of the other, or if this many tokens open both. */
const REPEAT = { cosine: 0.6, share: 0.85, opening: 8 }
const MOST_COMPARED_WITH_ALL = 200
/** Among more, a sentence is compared with so many others for each of its terms, which keeps the time linear. */
const COMPARED = 16
/** The squared idf below which sharing a term is no reason to compare two sentences. */
const COMMON = 0.01

function areAlike({ vectors, tokens: { termOf, starts } }: ScoredSentences, a: number, b: number): boolean {
  const cosine = vectors.cosine(a, b)
  const ratio = vectors.scales[a] / vectors.scales[b]
  if (cosine >= REPEAT.cosine) return true
  if (cosine >= REPEAT.cosine / 2 && cosine * Math.max(ratio, 1 / ratio) >= REPEAT.share) return true
  const most = Math.min(starts[a + 1] - starts[a], starts[b + 1] - starts[b])
  let common = 0
  while (common < most && termOf[starts[a] + common] === termOf[starts[b] + common]) common++
  return common >= REPEAT.opening
}

/** The pairs among some sentences that say nearly the same. */
export function findRepeats(sentences: ScoredSentences, among: readonly number[]): [number, number][] {
  const { terms, starts, weights } = sentences.vectors
  const holders = new Map<number, number[]>()
  const sharingTerms = (sentence: number): Set<number> => {
    const own = [...terms.subarray(starts[sentence], starts[sentence + 1])]
    const rare = own.filter((term) => weights[term] > COMMON)
    const others = (rare.length > 0 ? rare : own).flatMap((term) => {
      const earlier = holders.get(term) ?? []
      holders.set(term, [...earlier.slice(1 - COMPARED), sentence])
      return earlier
    })
    return new Set(others)
  }
  const pairs: [number, number][] = []
  among.forEach((sentence, at) => {
    for (const other of among.length <= MOST_COMPARED_WITH_ALL ? among.slice(0, at) : sharingTerms(sentence))
      if (areAlike(sentences, sentence, other)) pairs.push([sentence, other])
  })
  return pairs
}
