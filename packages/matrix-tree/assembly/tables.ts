// Passes over the host's tables: n + 1 rows of n, the root's row last. A row's last vector may spill into the
// next row, which is written afterwards.
import {
  columnOffset,
  columnSums,
  gradient,
  gradientSlopes,
  POWERS,
  rowOffset,
  shifts,
  size,
  stride,
  table,
  tangents,
  tileCount,
  weights,
} from './layout'
import { clearTiles, LINE, TILE } from './tiles'

export function findShifts(): void {
  const rowBytes = size * 8
  const best = shifts
  memory.copy(best, table, rowBytes)
  for (let row = table + rowBytes, end = table + size * rowBytes; row < end; row += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      v128.store(best + at, f64x2.pmax(v128.load(best + at), v128.load(row + at)))
    }
  }
}

/** Adding this rounds to a whole number, which it leaves in the low bits. */
const ROUNDER: f64 = 6755399441055744.0
// In memory, because engines rebuild a vector constant on every use.
const CONSTANTS = memory.data<f64>([
  256 * Math.LOG2E,
  ROUNDER,
  // ln 2 / 256 in two parts, the first short enough for its multiples to be exact.
  6.9314718036912381649e-1 / 256,
  1.90821492927058770002e-10 / 256,
  1.0 / 24,
  1.0 / 6,
  1.0 / 2,
  -708,
])

/** exp(x) = 2^(k / 256) · exp(r) with |r| ≤ ln 2 / 512, within about one unit in the last place; 0 below -708. */
export function exponentiate(): void {
  const stepsPerNat = v128.load64_splat(CONSTANTS)
  const rounder = v128.load64_splat(CONSTANTS, 8)
  const stepHigh = v128.load64_splat(CONSTANTS, 16)
  const stepLow = v128.load64_splat(CONSTANTS, 24)
  const quartic = v128.load64_splat(CONSTANTS, 32)
  const cubic = v128.load64_splat(CONSTANTS, 40)
  const quadratic = v128.load64_splat(CONSTANTS, 48)
  const lowest = v128.load64_splat(CONSTANTS, 56)
  const rowBytes = size * 8
  const best = shifts
  let target = weights
  for (let row = table, end = table + size * rowBytes; row < end; row += rowBytes, target += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const score = f64x2.sub(v128.load(row + at), v128.load(best + at))
      const rounded = f64x2.add(f64x2.mul(score, stepsPerNat), rounder)
      const steps = f64x2.sub(rounded, rounder)
      const rest = f64x2.sub(f64x2.sub(score, f64x2.mul(steps, stepHigh)), f64x2.mul(steps, stepLow))
      const tail = f64x2.add(f64x2.mul(f64x2.add(f64x2.mul(rest, quartic), cubic), rest), quadratic)
      const growth = f64x2.add(f64x2.mul(f64x2.mul(rest, rest), tail), rest)
      const first = v128.load64_zero(usize(i8x16.extract_lane_u(rounded, 0)) * 8, POWERS)
      const fractions = v128.load64_lane(usize(i8x16.extract_lane_u(rounded, 8)) * 8, first, 1, POWERS)
      const mantissas = f64x2.add(f64x2.mul(fractions, growth), fractions)
      const result = i64x2.add(mantissas, i64x2.shl(i64x2.shr_u(rounded, 8), 52))
      v128.store(target + at, v128.and(result, f64x2.gt(score, lowest)))
    }
  }
}

/** Sets `columnSums` to each dependent's total weight, the root left out. */
export function sumColumns(): void {
  const rowBytes = size * 8
  const sums = columnSums
  memory.copy(sums, weights, rowBytes)
  for (let row = weights + rowBytes, end = weights + size * rowBytes; row < end; row += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      v128.store(sums + at, f64x2.add(v128.load(sums + at), v128.load(row + at)))
    }
  }
}

/** Tiles the weights into `matrix`; with `sloped`, the weights times the tangents. */
export function loadTiles(matrix: usize, sloped: bool): void {
  const rowBytes = size * 8
  const toTangents = tangents - weights
  clearTiles(matrix + (tileCount - 1) * stride, tileCount)
  for (let head: usize = 0; head <= size; head++) {
    const line = matrix + rowOffset(head)
    let source = weights + head * rowBytes
    for (let target = line, end = line + tileCount * TILE; target < end; target += TILE, source += LINE) {
      let low = v128.load(source)
      let high = v128.load(source, 16)
      if (sloped) {
        low = f64x2.mul(low, v128.load(source + toTangents))
        high = f64x2.mul(high, v128.load(source + toTangents, 16))
      }
      v128.store(target, low)
      v128.store(target, high, 16)
    }
    for (let column = size; column < tileCount * 4; column++) store<f64>(line + columnOffset(column), 0)
  }
}

function toMarginals(slopes: v128, weights: v128, zero: v128, one: v128): v128 {
  return f64x2.pmin(f64x2.pmax(zero, f64x2.mul(slopes, weights)), one)
}

/** marginal = gradient · weight, clamped to [0, 1] because its error is absolute. */
export function storeMarginals(): void {
  const rowBytes = size * 8
  const toTable = table - weights
  const zero = f64x2.splat(0)
  const one = f64x2.add(v128.load64_splat(CONSTANTS, 48), v128.load64_splat(CONSTANTS, 48))
  for (let head: usize = 0; head <= size; head++) {
    let line = gradient + rowOffset(head)
    for (let at = weights + head * rowBytes, end = at + rowBytes; at < end; at += LINE, line += TILE) {
      v128.store(at + toTable, inline.always(toMarginals(v128.load(line), v128.load(at), zero, one)))
      v128.store(
        at + toTable,
        inline.always(toMarginals(v128.load(line, 16), v128.load(at, 16), zero, one)),
        16,
      )
    }
  }
}

/** The product rule on gradient · weight. In place, so nothing may spill. */
export function storeTangents(): void {
  let at: usize = 0
  for (let head: usize = 0; head <= size; head++) {
    const line = rowOffset(head)
    for (let column: usize = 0; column < size; column++, at += 8) {
      const cell = line + inline.always(columnOffset(column))
      const weight = load<f64>(weights + at)
      const direct = load<f64>(gradient + cell) * weight * load<f64>(tangents + at)
      store<f64>(tangents + at, load<f64>(gradientSlopes + cell) * weight + direct)
    }
  }
}
