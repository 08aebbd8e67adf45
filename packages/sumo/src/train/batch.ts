import type { Passage } from '../input/passage'
import { STATISTICS } from '../input/statistics'

/** Sentences of like length, padded to the longest of them. */
export interface Group {
  sentences: number
  length: number
}

/**
 * Passages as padded arrays. Sentences are sorted by length and padded in groups, which wastes far less than padding
 * all to the longest. A `slot` is a place for a token in those groups, laid end to end; a `cell` is a place for a
 * sentence in the `documents × longest` grid.
 */
export interface Batch {
  /** Sentences in each document. */
  lengths: number[]
  longest: number
  groups: Group[]
  /** By slot. */
  ids: Int32Array
  statistics?: Float32Array
  tokenMask: Float32Array
  cellOfSlot: Int32Array
  /** For each document's tokens, their slots. */
  slots: Int32Array[]
  /** By cell: the sentence's place in the sorted order, or 0 for padding. */
  sentenceOfCell: Int32Array
  sentenceMask: Float32Array
  /** By document: 1 if its order may be seen. */
  ordered: Float32Array
  /** `documents × longest × longest`. */
  prior?: Float32Array
}

/** A group ends before a sentence this much shorter than its first, once it is large enough to be worth a pass. */
const SHRINK = 0.7
const LEAST_GROUP_TOKENS = 400

export function buildBatch(passages: readonly Passage[]): Batch {
  const lengths = passages.map(({ tokens }) => tokens.lengths.length)
  const longest = Math.max(...lengths)
  const sentences = passages
    .flatMap(({ tokens: { starts } }, document) =>
      starts.slice(1).map((end, index) => ({
        document,
        cell: document * longest + index,
        start: starts[index],
        end,
        slot: 0,
      })),
    )
    .sort((a, b) => b.end - b.start - (a.end - a.start))

  const groups: Group[] = []
  let slotCount = 0
  for (const sentence of sentences) {
    const length = sentence.end - sentence.start
    let group = groups.at(-1)
    if (!group || (length < SHRINK * group.length && group.sentences * group.length >= LEAST_GROUP_TOKENS)) {
      groups.push((group = { sentences: 0, length }))
    }
    group.sentences++
    sentence.slot = slotCount
    slotCount += group.length
  }

  const batch: Batch = {
    lengths,
    longest,
    groups,
    ids: new Int32Array(slotCount),
    statistics: passages[0].statistics && new Float32Array(slotCount * STATISTICS),
    tokenMask: new Float32Array(slotCount),
    cellOfSlot: new Int32Array(slotCount),
    slots: passages.map(({ ids }) => new Int32Array(ids.length)),
    sentenceOfCell: new Int32Array(passages.length * longest),
    sentenceMask: new Float32Array(passages.length * longest),
    ordered: Float32Array.from(passages, ({ ordered }) => Number(ordered)),
    prior: passages[0].prior && padPriors(passages, lengths, longest),
  }
  sentences.forEach(({ document, cell, start, end, slot }, index) => {
    const { ids, statistics } = passages[document]
    batch.ids.set(ids.subarray(start, end), slot)
    if (statistics)
      batch.statistics?.set(statistics.subarray(start * STATISTICS, end * STATISTICS), slot * STATISTICS)
    batch.tokenMask.fill(1, slot, slot + end - start)
    batch.cellOfSlot.fill(cell, slot, slot + end - start)
    for (let token = start; token < end; token++) batch.slots[document][token] = slot + token - start
    batch.sentenceOfCell[cell] = index
    batch.sentenceMask[cell] = 1
  })
  return batch
}

function padPriors(passages: readonly Passage[], lengths: number[], longest: number): Float32Array {
  const padded = new Float32Array(passages.length * longest * longest)
  passages.forEach(({ prior }, document) => {
    const count = lengths[document]
    for (let head = 0; prior && head < count; head++) {
      padded.set(prior.subarray(head * count, (head + 1) * count), (document * longest + head) * longest)
    }
  })
  return padded
}
