import { Packing } from '@sumo/transformer-encoder'
import type { Passage } from '../input/passage'
import type { ModelConfig } from '../model/config'
import { stateWidth } from '../model/weight-shapes'
import { buildGrids, type Grid } from './grid'

/** Passages laid end to end, with no padding. */
export interface Batch {
  /** Tokens into sentences. */
  sentences: Packing
  /** Sentences into documents. */
  documents: Packing
  grids: Grid[]
  /** By token. */
  ids: Int32Array
  statistics?: Float32Array
  /** An encoder's states, and the token that each belongs to. */
  states?: { values: Float32Array; tokens: Int32Array }
  /** By sentence: 1 if its place in the document may be seen. */
  ordered: Float32Array
}

export function joined(parts: readonly ArrayLike<number>[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

export function buildBatch(passages: readonly Passage[], config: ModelConfig): Batch {
  const documents = new Packing(passages.map(({ tokens }) => tokens.lengths.length))
  return {
    sentences: new Packing(
      passages.flatMap(({ tokens: { starts } }) => starts.slice(1).map((end, index) => end - starts[index])),
    ),
    documents,
    grids: buildGrids(passages, documents),
    ids: new Int32Array(joined(passages.map(({ ids }) => ids))),
    statistics: passages[0].statistics && joined(passages.map(({ statistics = [] }) => statistics)),
    states: passages[0].states && {
      values: joined(passages.map(({ states = [] }) => states)),
      tokens: encodedTokens(passages, stateWidth(config)),
    },
    ordered: Float32Array.from(documents.sequenceOf, (document) => Number(passages[document].ordered)),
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
