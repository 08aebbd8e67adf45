import { scores, shifts, size, weights } from './layout'
import { IS_FLOAT64 } from './tiles'

/** 2^(i / 256) for i below 256, written by the host. */
export const POWERS = memory.data(256 * 8, 16)

const STEP: f64 = Math.LN2 / 256
/** Adding this rounds to a whole number, which it leaves in the low bits. */
const ROUNDER: f64 = 6755399441055744.0
// In memory, because engines rebuild a vector constant on every use.
const CONSTANTS = memory.data<f64>([
  1 / STEP,
  ROUNDER,
  STEP,
  (STEP * STEP) / 2,
  (STEP * STEP * STEP) / 6,
  (STEP * STEP * STEP * STEP) / 24,
  -708,
])

/**
 * exp(x) = 2^(k / 256) · exp(rest · STEP), with |rest| ≤ 1/2; 0 below -708.
 * It is off by about as much as if x were, by a unit in its last place.
 */
function exponentiateFloat64(): void {
  const stepsPerNat = v128.load64_splat(CONSTANTS)
  const rounder = v128.load64_splat(CONSTANTS, 8)
  const linear = v128.load64_splat(CONSTANTS, 16)
  const quadratic = v128.load64_splat(CONSTANTS, 24)
  const cubic = v128.load64_splat(CONSTANTS, 32)
  const quartic = v128.load64_splat(CONSTANTS, 40)
  const lowest = v128.load64_splat(CONSTANTS, 48)
  const rowBytes = size * 8
  const best = shifts
  let target = weights
  for (let row = scores, end = scores + size * rowBytes; row <= end; row += rowBytes, target += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const score = f64x2.sub(v128.load(row + at), v128.load(best + at))
      const steps = f64x2.mul(score, stepsPerNat)
      const rounded = f64x2.add(steps, rounder)
      const rest = f64x2.sub(steps, f64x2.sub(rounded, rounder))
      const head = f64x2.add(f64x2.mul(rest, quadratic), linear)
      const tail = f64x2.mul(f64x2.add(f64x2.mul(rest, quartic), cubic), f64x2.mul(rest, rest))
      const first = v128.load64_zero(POWERS + usize(i8x16.extract_lane_u(rounded, 0)) * 8)
      const fractions = v128.load64_lane(POWERS + usize(i8x16.extract_lane_u(rounded, 8)) * 8, first, 1)
      const mantissas = f64x2.add(f64x2.mul(f64x2.mul(fractions, rest), f64x2.add(head, tail)), fractions)
      const result = i64x2.add(mantissas, i64x2.shl(i64x2.shr_u(rounded, 8), 52))
      v128.store(target + at, v128.and(result, f64x2.gt(score, lowest)))
    }
  }
}

const LN2 = f32(Math.LN2)
const FLOAT32_CONSTANTS = memory.data<f32>([
  1 / LN2,
  // The rounder for float32, plus the exponent's bias.
  12582912 + 127,
  1,
  LN2,
  (LN2 * LN2) / 2,
  (LN2 * LN2 * LN2) / 6,
  (LN2 * LN2 * LN2 * LN2) / 24,
  (LN2 * LN2 * LN2 * LN2 * LN2) / 120,
  (LN2 * LN2 * LN2 * LN2 * LN2 * LN2) / 720,
  -60,
])

function multiplyAdd(left: v128, right: v128, term: v128): v128 {
  return f32x4.add(f32x4.mul(left, right), term)
}

/** exp(x) = 2^k · 2^rest by Taylor's series, with |rest| ≤ 1/2; 0 below -60, well above the slow denormal numbers. */
function exponentiateFloat32(): void {
  const bitsPerNat = v128.load32_splat(FLOAT32_CONSTANTS)
  const rounder = v128.load32_splat(FLOAT32_CONSTANTS, 4)
  const one = v128.load32_splat(FLOAT32_CONSTANTS, 8)
  const linear = v128.load32_splat(FLOAT32_CONSTANTS, 12)
  const quadratic = v128.load32_splat(FLOAT32_CONSTANTS, 16)
  const cubic = v128.load32_splat(FLOAT32_CONSTANTS, 20)
  const quartic = v128.load32_splat(FLOAT32_CONSTANTS, 24)
  const quintic = v128.load32_splat(FLOAT32_CONSTANTS, 28)
  const sextic = v128.load32_splat(FLOAT32_CONSTANTS, 32)
  const lowest = v128.load32_splat(FLOAT32_CONSTANTS, 36)
  const rowBytes = size * 4
  const best = shifts
  let target = weights
  for (let row = scores, end = scores + size * rowBytes; row <= end; row += rowBytes, target += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const score = f32x4.sub(v128.load(row + at), v128.load(best + at))
      const bits = f32x4.mul(score, bitsPerNat)
      const rounded = f32x4.add(bits, rounder)
      const power = v128.and(i32x4.shl(rounded, 23), f32x4.gt(score, lowest))
      const rest = v128.and(f32x4.sub(bits, f32x4.sub(rounded, rounder)), f32x4.gt(score, lowest))
      const square = f32x4.mul(rest, rest)
      const high = multiplyAdd(square, sextic, multiplyAdd(rest, quintic, quartic))
      const middle = multiplyAdd(square, high, multiplyAdd(rest, cubic, quadratic))
      v128.store(target + at, f32x4.mul(multiplyAdd(square, middle, multiplyAdd(rest, linear, one)), power))
    }
  }
}

export function exponentiate(): void {
  if (IS_FLOAT64) exponentiateFloat64()
  else exponentiateFloat32()
}
