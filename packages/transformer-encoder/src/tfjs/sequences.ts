import * as tf from '@tensorflow/tfjs-core'
import { gatherRows, sumRows } from './rows'
import { Packing } from '../core/packing'

/** A `[batch, length]` mask (1 real, 0 padding) for `[batch, length, width]`, or a packing for `[rows, width]`. */
export type Sequences = tf.Tensor2D | Packing

export interface Packed {
  rows: tf.Tensor2D
  packing: Packing
  /** Gives rows the layout that the input had, with zeros for padding. */
  restore: <T extends tf.Tensor>(rows: tf.Tensor2D) => T
}

/** The input as packed rows, whichever layout it came in. */
export function pack(input: tf.Tensor, sequences: Sequences): Packed {
  const expected = sequences instanceof Packing ? [sequences.sequenceOf.length] : sequences.shape
  if (!tf.util.arraysEqual(input.shape.slice(0, -1), expected)) {
    throw new RangeError(
      `these sequences need shape [${expected.join(', ')}, width], got [${input.shape.join(', ')}]`,
    )
  }
  if (sequences instanceof Packing) {
    return { rows: input as tf.Tensor2D, packing: sequences, restore: (rows) => rows as never }
  }
  const [batch, length] = sequences.shape
  const mask = sequences.dataSync()
  const cells = Int32Array.from(mask.keys()).filter((cell) => mask[cell] !== 0)
  const lengths = new Array<number>(batch).fill(0)
  for (const cell of cells) lengths[Math.floor(cell / length)]++
  return {
    rows: gatherRows(tf.reshape(input, [batch * length, -1]), cells),
    packing: new Packing(lengths),
    restore: (rows) => tf.reshape(sumRows(rows, cells, batch * length), [batch, length, -1]) as never,
  }
}
