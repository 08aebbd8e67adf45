import type { Tokens } from './tokens'

/** The cosine of every two sentences as idf-weighted sets of terms: `n × n`, with a zero diagonal. */
export function sentenceCosines(
  { terms, termOf, sentenceOf, starts }: Tokens,
  idf: Float32Array,
): Float32Array {
  const count = starts.length - 1
  const cosines = new Float32Array(count * count)
  const squares = new Float64Array(count)
  // Each term's sentences form a linked list through its tokens, so only pairs that share a term cost anything.
  const latest = new Int32Array(terms.length).fill(-1)
  const earlier = new Int32Array(termOf.length)
  for (let sentence = 0; sentence < count; sentence++) {
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      const term = termOf[token]
      if (latest[term] >= starts[sentence]) continue
      const weight = idf[term] ** 2
      squares[sentence] += weight
      for (let other = latest[term]; other >= 0; other = earlier[other]) {
        cosines[sentence * count + sentenceOf[other]] += weight
      }
      earlier[token] = latest[term]
      latest[term] = token
    }
  }
  for (let later = 1; later < count; later++) {
    for (let former = 0; former < later; former++) {
      const cosine = cosines[later * count + former] / (Math.sqrt(squares[later] * squares[former]) || 1)
      cosines[later * count + former] = cosines[former * count + later] = cosine
    }
  }
  return cosines
}

const COSINE_WEIGHT = 20
const LATER_HEAD_PENALTY = 4

/**
 * For each dependent, a log-probability over heads (`[head × n + dependent]`) that favours similar ones and, if the order
 * may be seen, near and earlier ones.
 */
export function contentPrior(cosines: Float32Array, count: number, ordered: boolean): Float32Array {
  const prior = new Float32Array(count * count)
  const distances = Float64Array.from({ length: count }, (_, distance) => Math.log1p(distance))
  for (let dependent = 0; dependent < count && count > 1; dependent++) {
    let total = 0
    for (let head = 0; head < count; head++) {
      if (head === dependent) continue
      const at = head * count + dependent
      const penalty = distances[Math.abs(head - dependent)] + (head > dependent ? LATER_HEAD_PENALTY : 0)
      prior[at] = COSINE_WEIGHT * cosines[at] - (ordered ? penalty : 0)
      total += Math.exp(prior[at])
    }
    const normaliser = Math.log(total)
    for (let head = 0; head < count; head++)
      if (head !== dependent) prior[head * count + dependent] -= normaliser
  }
  return prior
}
