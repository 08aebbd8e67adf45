import * as tf from '@tensorflow/tfjs-core'
import type { Packing } from '../../core/packing'
import { gatherWith, type Kernels } from './types'

/** A group ends before a sequence this much shorter than its first, once it is large enough to be worth a pass. */
const SHRINK = 0.7
const LEAST_GROUP_ROWS = 400

/** Sequences of like length, padded to the first and longest of them. */
function groupByLength({ lengths }: Packing): number[][] {
  const groups: number[][] = []
  const sorted = [...lengths.keys()]
    .filter((sequence) => lengths[sequence] > 0)
    .sort((a, b) => lengths[b] - lengths[a])
  for (const sequence of sorted) {
    const group = groups.at(-1)
    const longest = group ? lengths[group[0]] : 0
    if (!group || (lengths[sequence] < SHRINK * longest && group.length * longest >= LEAST_GROUP_ROWS))
      groups.push([sequence])
    else group.push(sequence)
  }
  return groups
}

/** Attention by batched products. One gather pads the sequences and parts the heads; a `slot` is a row of its result. */
export function paddedAttention(
  kernels: Kernels,
  projections: tf.Tensor2D[],
  packing: Packing,
  heads: number,
): tf.Tensor2D {
  const { lengths, starts } = packing
  const [rows, width] = projections[0].shape
  const headWidth = width / heads
  const groups = groupByLength(packing)
  const sizes = groups.map((group) => group.length * heads * lengths[group[0]])
  const sourceOf = new Int32Array(sizes.reduce((sum, size) => sum + size, 0))
  const slotOf = new Int32Array(rows * heads)
  const penalties = new Float32Array(sourceOf.length).fill(-1e9)
  let first = 0
  for (const group of groups) {
    for (const sequence of group) {
      for (let head = 0; head < heads; head++, first += lengths[group[0]]) {
        for (let place = 0; place < lengths[sequence]; place++) {
          const source = (starts[sequence] + place) * heads + head
          sourceOf[first + place] = source
          slotOf[source] = first + place
          penalties[first + place] = 0
        }
      }
    }
  }

  const [queries, keys, values] = projections.map((projection) => {
    const slots = gatherWith(kernels, tf.reshape(projection, [-1, headWidth]), sourceOf)
    // tfjs has no gradient for a split into one piece.
    return sizes.length > 1 ? tf.split(slots, sizes) : [slots]
  })
  let end = 0
  const mixed = groups.map((group, index) => {
    const batched = (pieces: tf.Tensor[]): tf.Tensor =>
      tf.reshape(pieces[index], [group.length * heads, -1, headWidth])
    const penalty = tf.tensor(penalties.slice(end, (end += sizes[index])), [
      group.length * heads,
      1,
      lengths[group[0]],
    ])
    const scores = tf.mul(tf.matMul(batched(queries), batched(keys), false, true), 1 / Math.sqrt(headWidth))
    return tf.reshape<tf.Rank.R2>(tf.matMul(tf.softmax(tf.add(scores, penalty)), batched(values)), [
      -1,
      headWidth,
    ])
  })
  return tf.reshape(gatherWith(kernels, tf.concat(mixed), slotOf), [rows, width])
}
