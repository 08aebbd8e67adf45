import { Packing } from '@sumo/transformer-encoder'
import { PAIR_FEATURES } from '../input/pair-features'
import type { Passage } from '../input/passage'
import type { ModelConfig } from '../model/config'

/**
 * Passages laid end to end. Tokens and sentences have no padding; trees need the `documents × longest` grid, in which
 * a sentence's place is its `cell`.
 */
export interface Batch {
  /** Tokens into sentences. */
  sentences: Packing
  /** Sentences into documents. */
  documents: Packing
  longest: number
  /** By token. */
  ids: Int32Array
  statistics?: Float32Array
  /** An encoder's states, and the token that each belongs to. */
  states?: { values: Float32Array; tokens: Int32Array }
  /** By sentence. */
  cellOf: Int32Array
  /** By sentence: 1 if its place in the document may be seen. */
  ordered: Float32Array
  /** `documents × longest × longest`. */
  prior?: Float32Array
  /** The same, times `PAIR_FEATURES`. */
  pairs?: Float32Array
}

export function joined(parts: readonly ArrayLike<number>[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0))
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0)
  return whole
}

export function buildBatch(passages: readonly Passage[], { encoderWidth }: ModelConfig): Batch {
  const documents = new Packing(passages.map(({ tokens }) => tokens.lengths.length))
  const longest = Math.max(...documents.lengths)
  const present = (key: 'statistics' | 'states' | 'prior' | 'pairs'): Float32Array[] | undefined =>
    passages[0][key] && passages.map((passage) => passage[key] as Float32Array)
  const [statistics, states, priors, pairs] = (['statistics', 'states', 'prior', 'pairs'] as const).map(
    present,
  )
  return {
    sentences: new Packing(
      passages.flatMap(({ tokens: { starts } }) => starts.slice(1).map((end, index) => end - starts[index])),
    ),
    documents,
    longest,
    ids: new Int32Array(joined(passages.map(({ ids }) => ids))),
    statistics: statistics && joined(statistics),
    states: states && { values: joined(states), tokens: encodedTokens(passages, encoderWidth) },
    cellOf: documents.sequenceOf.map(
      (document, sentence) => document * longest + documents.placeOf[sentence],
    ),
    ordered: Float32Array.from(documents.sequenceOf, (document) => Number(passages[document].ordered)),
    prior: priors && padSquares(priors, documents.lengths, longest, 1),
    pairs: pairs && padSquares(pairs, documents.lengths, longest, PAIR_FEATURES),
  }
}

function encodedTokens(passages: readonly Passage[], width: number): Int32Array {
  const tokens: number[] = []
  let first = 0
  for (const { ids, states = [] } of passages) {
    for (let token = 0; token < states.length / width; token++) tokens.push(first + token)
    first += ids.length
  }
  return Int32Array.from(tokens)
}

function padSquares(
  squares: Float32Array[],
  lengths: readonly number[],
  longest: number,
  depth: number,
): Float32Array {
  const padded = new Float32Array(squares.length * longest * longest * depth)
  squares.forEach((square, document) => {
    const row = lengths[document] * depth
    for (let head = 0; head < lengths[document]; head++) {
      padded.set(square.subarray(head * row, (head + 1) * row), (document * longest + head) * longest * depth)
    }
  })
  return padded
}
