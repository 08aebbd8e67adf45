import { exp, spreadMax, spreadSum } from './lanes'
import { multiplyAdd } from '../../internal/assembly/multiply'

/**
 * Adds multi-head attention within one sequence to `output`.
 * `scratch` holds `(length + width) × padded` floats, where `padded` is the length rounded up to eight.
 */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  output: usize,
  scratch: usize,
  length: i32,
  width: i32,
  heads: i32,
): void {
  const headWidth = width / heads
  const scale: f32 = 1 / sqrt<f32>(<f32>headWidth)
  const stride = <usize>(width << 2)
  const padded = (length + 7) & ~7
  const scoreStride = <usize>(padded << 2)
  const transposedKeys = scratch
  const scores = scratch + width * scoreStride

  memory.fill(transposedKeys, 0, width * scoreStride)
  for (let row = 0; row < length; row++) {
    let target = transposedKeys + (row << 2)
    for (let at: usize = 0; at < stride; at += 4, target += scoreStride) {
      store<f32>(target, load<f32>(keys + row * stride + at) * scale)
    }
  }
  for (let first = 0; first < width; first += headWidth) {
    const at = <usize>(first << 2)
    memory.fill(scores, 0, length * scoreStride)
    const headKeys = transposedKeys + first * scoreStride
    multiplyAdd(queries + at, stride, headKeys, scoreStride, scores, scoreStride, length, headWidth, padded)
    for (let row = 0; row < length; row++) softmax(scores + row * scoreStride, length)
    multiplyAdd(scores, scoreStride, values + at, stride, output + at, stride, length, length, headWidth)
  }
}

function softmax(row: usize, length: i32): void {
  const end = row + (((length + 3) & ~3) << 2)
  for (let at = row + (length << 2); at < end; at += 4) store<f32>(at, -Infinity)
  let largest = v128.load(row)
  for (let at = row + 16; at < end; at += 16) largest = f32x4.pmax(largest, v128.load(at))
  largest = spreadMax(largest)
  let sum = f32x4.splat(0)
  for (let at = row; at < end; at += 16) {
    // The floor keeps later products clear of subnormal numbers, which are slow.
    const power = exp(f32x4.pmax(f32x4.sub(v128.load(at), largest), f32x4.splat(-40)))
    sum = f32x4.add(sum, power)
    v128.store(at, power)
  }
  const scale = f32x4.div(f32x4.splat(1), spreadSum(sum))
  for (let at = row; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), scale))
}
