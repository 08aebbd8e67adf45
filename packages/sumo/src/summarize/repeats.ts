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

/** Calls `visit` once for each pair of the sentences that shares a rare term, and stands near enough in their order. */
function forEachNearPair(
  { vectors }: ScoredSentences,
  among: readonly number[],
  visit: (a: number, b: number) => void,
): void {
  const { terms, starts, weights } = vectors
  // Each term's sentences form a linked list, latest first, whose links count from 1.
  const latest = new Int32Array(weights.length)
  const [earlier, holder]: number[][] = [[0], [0]]
  const lastMet = new Int32Array(starts.length).fill(-1)
  for (const sentence of among) {
    const own = terms.subarray(starts[sentence], starts[sentence + 1])
    const hasRare = own.some((term) => weights[term] > COMMON)
    for (const term of own) {
      if (hasRare && weights[term] <= COMMON) continue
      for (let link = latest[term], left = COMPARED; link > 0 && left > 0; link = earlier[link], left--) {
        if (lastMet[holder[link]] !== sentence) visit(sentence, holder[link])
        lastMet[holder[link]] = sentence
      }
      earlier.push(latest[term])
      latest[term] = holder.push(sentence) - 1
    }
  }
}

/** The pairs among some sentences that say nearly the same. */
export function findRepeats(sentences: ScoredSentences, among: readonly number[]): [number, number][] {
  const pairs: [number, number][] = []
  const compare = (a: number, b: number): void => {
    if (areAlike(sentences, a, b)) pairs.push([a, b])
  }
  if (among.length > MOST_COMPARED_WITH_ALL) forEachNearPair(sentences, among, compare)
  else
    for (let at = 1; at < among.length; at++)
      for (let before = 0; before < at; before++) compare(among[at], among[before])
  return pairs
}
