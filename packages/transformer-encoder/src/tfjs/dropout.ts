import { createRandom } from '@sumo/internal/random'
import * as tf from '@tensorflow/tfjs-core'

/** Applied wherever a layer drops activations. Layers that are given none drop nothing. */
export type Dropout = <T extends tf.Tensor>(input: T) => T

export const noDropout: Dropout = (input) => input

/** Inverted dropout whose masks follow from the seed alone, on every backend. */
export function createDropout(rate: number, seed: number): Dropout {
  if (!(rate >= 0 && rate < 1)) throw new RangeError(`createDropout: rate must be in [0, 1), got ${rate}`)
  if (rate === 0) return noDropout
  const random = createRandom(seed)
  const threshold = rate * 2 ** 32 - 2 ** 31
  const kept = 1 / (1 - rate)
  return (input) => {
    const mask = new Float32Array(input.size)
    // An inline xorshift, since masks are as large as the activations.
    let state = (random() * 2 ** 32) | 1
    for (let index = 0; index < mask.length; index++) {
      state ^= state << 13
      state ^= state >>> 17
      state ^= state << 5
      mask[index] = kept * Number(state >= threshold)
    }
    return tf.mul(input, tf.tensor(mask, input.shape))
  }
}
