import type { Analysis } from '../analysis/analyze'

/** How far the sentences of a document share their content words. Tables are `count` × `count`, by rows. */
export interface Cohesion {
  count: number
  /** The cosine of two sentences' tf-idf vectors, in a few steps. */
  similarity: Uint8Array
  /** How many sentences that lie between the two are more like the row's sentence than the column's is, up to 3. */
  rivals: Uint8Array
  /** How much of each sentence's vocabulary comes up again later, and how much came up before, in a few steps. */
  echoed: Uint8Array
  given: Uint8Array
}

const STEPS = [0, 0.04, 0.08, 0.15, 0.3]
const RIVALS = 3

export function measureCohesion({ tokens, sentences }: Analysis): Cohesion {
  const count = sentences.length
  const holders = new Map<number, number[]>()
  const vocabularies = sentences.map(({ first, last }, sentence) => {
    const words = tokens.slice(first, last).filter(({ isWord, isStopword }) => isWord && !isStopword)
    return [...new Set(words.map(({ lemma }) => lemma))].map((lemma) => {
      const list = holders.get(lemma) ?? []
      holders.set(lemma, list)
      list.push(sentence)
      return list
    })
  })
  const squaredIdf = (list: number[]): number => Math.log(1 + count / list.length) ** 2
  const norms = vocabularies.map(
    (lists) => Math.sqrt(lists.reduce((sum, list) => sum + squaredIdf(list), 0)) || 1,
  )

  const [similarity, rivals] = [new Uint8Array(count * count), new Uint8Array(count * count)]
  const [echoed, given] = [new Uint8Array(count), new Uint8Array(count)]
  const cosines = new Float64Array(count)
  for (const [row, lists] of vocabularies.entries()) {
    cosines.fill(0)
    for (const list of lists) {
      const weight = squaredIdf(list) / norms[row]
      for (const other of list) cosines[other] += weight / norms[other]
    }
    for (const step of [-1, 1]) {
      const best = new Float64Array(RIVALS)
      for (let column = row + step; column >= 0 && column < count; column += step) {
        const cosine = cosines[column]
        let level = 0
        let rank = 0
        while (level < STEPS.length && cosine > STEPS[level]) level++
        while (rank < RIVALS && best[rank] >= cosine) rank++
        if (rank < RIVALS) best.copyWithin(rank + 1, rank)[rank] = cosine
        similarity[row * count + column] = level
        rivals[row * count + column] = rank
      }
    }
    const repeats = lists.reduce((sum, list) => sum + Math.log2(list.length - list.indexOf(row)), 0)
    echoed[row] = Math.round(Math.log2(1 + repeats) * 1.5)
    given[row] = Math.ceil((4 * lists.filter((list) => list[0] < row).length) / (lists.length || 1))
  }
  return { count, similarity, rivals, echoed, given }
}
