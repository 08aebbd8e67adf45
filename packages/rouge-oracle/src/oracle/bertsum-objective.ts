import type { Objective } from './objective'

/** Punctuation is deleted, not split on: "well-known" is one token. */
function bertSumTokens(text: string): string[] {
  const cleaned = text.toLowerCase().replace(/[^a-z0-9\s]/g, '')
  return cleaned.match(/\S+/g) ?? []
}

function gramSet(tokens: string[], order: 1 | 2): Set<string> {
  return new Set(order === 1 ? tokens : tokens.slice(1).map((token, before) => `${tokens[before]} ${token}`))
}

function setF1(candidate: Set<string>, reference: Set<string>): number {
  let hits = 0
  for (const gram of reference) if (candidate.has(gram)) hits++
  if (hits === 0) return 0
  const precision = hits / candidate.size
  const recall = hits / reference.size
  // The 1e-8 is BertSum's, and breaks ties between sets of equal F.
  return 2 * ((precision * recall) / (precision + recall + 1e-8))
}

/** The measure behind BertSum's labels: F of unstemmed n-gram sets, with no bigram across sentences. */
export function bertSumObjective(
  sentences: readonly string[],
  references: readonly string[],
  orders: (1 | 2)[],
): Objective {
  const sentenceTokens = sentences.map(bertSumTokens)
  const referenceTokens = references.map(bertSumTokens)
  const vocabulary = new Set(referenceTokens.flat())
  const metrics = orders.map((order) => ({
    sentenceGrams: sentenceTokens.map((tokens) => gramSet(tokens, order)),
    referenceGrams: referenceTokens.map((tokens) => gramSet(tokens, order)),
  }))
  return {
    useful: [...sentences.keys()].filter((index) =>
      sentenceTokens[index].some((word) => vocabulary.has(word)),
    ),
    score(selected) {
      let sum = 0
      for (const { sentenceGrams, referenceGrams } of metrics) {
        const union = new Set<string>()
        for (const sentence of selected) for (const gram of sentenceGrams[sentence]) union.add(gram)
        sum += Math.max(...referenceGrams.map((grams) => setF1(union, grams)))
      }
      return sum
    },
  }
}
