import type { Packing } from '@sumo/transformer-encoder'
import { PAIR_FEATURES } from '../input/pair-features'
import type { Passage } from '../input/passage'

/** Documents of like length, padded to the longest of them, as trees need. A sentence's place in it is its `cell`. */
export interface Grid {
  /** Their indices in the batch. */
  documents: number[]
  lengths: number[]
  longest: number
  /** For each of their sentences, its index in the batch, and its cell. */
  sentences: Int32Array
  cellOf: Int32Array
  /** `documents × longest × longest`. */
  prior?: Float32Array
  /** The same, times `PAIR_FEATURES`. */
  pairs?: Float32Array
}

/** One more grid costs about as much as this many cells of padding. */
const CELLS_WORTH_A_GRID = 150

export function buildGrids(passages: readonly Passage[], { lengths, starts }: Packing): Grid[] {
  const groups: number[][] = []
  const sorted = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a])
  sorted.forEach((document, rank) => {
    const group = groups.at(-1)
    const spared = group ? (lengths[group[0]] - lengths[document]) * (sorted.length - rank) : 0
    if (!group || spared > CELLS_WORTH_A_GRID) groups.push([document])
    else group.push(document)
  })
  return groups.map((documents) => {
    const longest = lengths[documents[0]]
    const numbered = (firstOf: (document: number, row: number) => number): Int32Array =>
      Int32Array.from(
        documents.flatMap((document, row) =>
          Array.from({ length: lengths[document] }, (_, place) => firstOf(document, row) + place),
        ),
      )
    const padded = (key: 'prior' | 'pairs', depth: number): Float32Array => {
      const values = new Float32Array(documents.length * longest * longest * depth)
      documents.forEach((document, row) => {
        const size = lengths[document] * depth
        for (let head = 0; head < lengths[document]; head++) {
          values.set(
            passages[document][key]?.subarray(head * size, (head + 1) * size) ?? [],
            (row * longest + head) * longest * depth,
          )
        }
      })
      return values
    }
    return {
      documents,
      lengths: documents.map((document) => lengths[document]),
      longest,
      sentences: numbered((document) => starts[document]),
      cellOf: numbered((_, row) => row * longest),
      prior: passages[0].prior && padded('prior', 1),
      pairs: passages[0].pairs && padded('pairs', PAIR_FEATURES),
    }
  })
}
