// A name that starts with `to` holds the gradient of what it names. All of these are added to, but `toInput`.
import { transposePadded } from './attention'
import { spreadSum } from './lanes'
import { inverseDeviation, rowMean } from './layer-norm'
import { multiplyAdd, multiplyStrided } from './multiply'

export function layerNormBackward(
  input: usize,
  gain: usize,
  toOutput: usize,
  toInput: usize,
  toGain: usize,
  toBias: usize,
  rows: i32,
  width: i32,
): void {
  const stride = <usize>(width << 2)
  const share = f32x4.splat(1 / <f32>width)
  for (let row = 0; row < rows; row++, input += stride, toOutput += stride, toInput += stride) {
    const mean = rowMean(input, width)
    const scale = inverseDeviation(input, width, mean)
    let total = f32x4.splat(0)
    let along = f32x4.splat(0)
    for (let at: usize = 0; at < stride; at += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(input + at), mean), scale)
      const incoming = v128.load(toOutput + at)
      const toStandard = f32x4.mul(incoming, v128.load(gain + at))
      v128.store(toGain + at, f32x4.add(v128.load(toGain + at), f32x4.mul(incoming, standard)))
      v128.store(toBias + at, f32x4.add(v128.load(toBias + at), incoming))
      v128.store(toInput + at, toStandard)
      total = f32x4.add(total, toStandard)
      along = f32x4.add(along, f32x4.mul(toStandard, standard))
    }
    total = f32x4.mul(spreadSum(total), share)
    along = f32x4.mul(f32x4.mul(spreadSum(along), share), scale)
    for (let at: usize = 0; at < stride; at += 16) {
      const explained = f32x4.add(total, f32x4.mul(f32x4.sub(v128.load(input + at), mean), along))
      v128.store(toInput + at, f32x4.mul(f32x4.sub(v128.load(toInput + at), explained), scale))
    }
  }
}

/** For one sequence. `weights` are those that `attend` left; `scratch` holds `(width + length) × padded` floats. */
export function attendBackward(
  queries: usize,
  keys: usize,
  values: usize,
  weights: usize,
  toOutput: usize,
  toQueries: usize,
  toKeys: usize,
  toValues: usize,
  scratch: usize,
  length: i32,
  width: i32,
  heads: i32,
): void {
  const headWidth = width / heads
  const stride = <usize>(width << 2)
  const padded = (length + 7) & ~7
  const scoreStride = <usize>(padded << 2)
  const toScores = scratch + width * scoreStride

  transposePadded(values, scratch, length, width, padded, 1 / sqrt<f32>(<f32>headWidth))
  for (let first = 0; first < width; first += headWidth, weights += length * scoreStride) {
    const at = <usize>(first << 2)
    memory.fill(toScores, 0, length * scoreStride)
    multiplyAdd(
      toOutput + at,
      stride,
      scratch + first * scoreStride,
      scoreStride,
      toScores,
      scoreStride,
      length,
      headWidth,
      padded,
    )
    for (let row = 0; row < length; row++) {
      softmaxBackward(weights + row * scoreStride, toScores + row * scoreStride, scoreStride)
    }
    multiplyStrided(
      weights,
      4,
      scoreStride,
      toOutput + at,
      stride,
      toValues + at,
      stride,
      length,
      length,
      headWidth,
    )
    multiplyAdd(toScores, scoreStride, keys + at, stride, toQueries + at, stride, length, length, headWidth)
    multiplyStrided(
      toScores,
      4,
      scoreStride,
      queries + at,
      stride,
      toKeys + at,
      stride,
      length,
      length,
      headWidth,
    )
  }
}

function softmaxBackward(weights: usize, gradient: usize, end: usize): void {
  let mean = f32x4.splat(0)
  for (let at: usize = 0; at < end; at += 16)
    mean = f32x4.add(mean, f32x4.mul(v128.load(weights + at), v128.load(gradient + at)))
  mean = spreadSum(mean)
  for (let at: usize = 0; at < end; at += 16) {
    v128.store(gradient + at, f32x4.mul(v128.load(weights + at), f32x4.sub(v128.load(gradient + at), mean)))
  }
}
