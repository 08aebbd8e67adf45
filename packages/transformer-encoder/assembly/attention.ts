import { exp, spreadMax, spreadSum } from './lanes'
import { multiplyAdd } from './multiply'

/**
 * Adds multi-head attention within one sequence to `output`.
 * With `padded` the length rounded up to eight, `scratch` holds `width × padded` floats, and `weights`
 * receives `length × padded` for each head.
 */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  output: usize,
  scratch: usize,
  weights: usize,
  length: i32,
  width: i32,
  heads: i32,
): void {
  const headWidth = width / heads
  const scale: f32 = 1 / sqrt<f32>(<f32>headWidth)
  const stride = <usize>(width << 2)
  const padded = (length + 7) & ~7
  const scoreStride = <usize>(padded << 2)

  transposePadded(keys, scratch, length, width, padded, scale)
  for (let first = 0, scores = weights; first < width; first += headWidth, scores += length * scoreStride) {
    const at = <usize>(first << 2)
    memory.fill(scores, 0, length * scoreStride)
    const headKeys = scratch + first * scoreStride
    multiplyAdd(queries + at, stride, headKeys, scoreStride, scores, scoreStride, length, headWidth, padded)
    for (let row = 0; row < length; row++) softmax(scores + row * scoreStride, length)
    multiplyAdd(scores, scoreStride, values + at, stride, output + at, stride, length, length, headWidth)
  }
}

/** Writes `scale` times the transpose of a `rows × columns` matrix, its rows filled up to `padded` with zeros. */
export function transposePadded(
  source: usize,
  target: usize,
  rows: i32,
  columns: i32,
  padded: i32,
  scale: f32,
): void {
  memory.fill(target, 0, (columns * padded) << 2)
  for (let row = 0; row < rows; row++) {
    for (
      let column = 0, at = target + (row << 2);
      column < columns;
      column++, source += 4, at += padded << 2
    ) {
      store<f32>(at, load<f32>(source) * scale)
    }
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
