// Passes over the host's tables: n + 1 rows of n, the root's row last. A row's last vector may spill into the
// next row, which is written afterwards.
import {
  columnOffset,
  columnSums,
  factors,
  factorSlopes,
  gradient,
  gradientSlopes,
  POWERS,
  rowOffset,
  shifts,
  size,
  spareStrip,
  stride,
  marginals,
  scores,
  tangents,
  tileCount,
  weights,
} from './layout'
import { clearTiles, LINE, sumLanes, TILE } from './tiles'

/** False if a score is NaN or +Infinity, which survive in a sum, and also if huge scores overflow that sum. */
export function scoresAreValid(): bool {
  const end = scores + (size + 1) * size * 8
  let low = f64x2.splat(0)
  let high = low
  let at = scores
  for (; at + LINE <= end; at += LINE) {
    low = f64x2.add(low, v128.load(at))
    high = f64x2.add(high, v128.load(at, 16))
  }
  let sum = sumLanes(low, high)
  for (; at < end; at += 8) sum += load<f64>(at)
  return sum < Infinity
}

export function findShifts(): void {
  const rowBytes = size * 8
  memory.copy(shifts, scores, rowBytes)
  // Two rows at a time; the last may be taken twice.
  for (let head: usize = 1; head < size; head += 2) {
    const below = head + 1 < size ? rowBytes : 0
    for (
      let best = shifts, end = best + rowBytes, at = scores + head * rowBytes;
      best < end;
      best += LINE, at += LINE
    ) {
      const low = f64x2.pmax(v128.load(at), v128.load(at + below))
      const high = f64x2.pmax(v128.load(at, 16), v128.load(at + below, 16))
      v128.store(best, f64x2.pmax(v128.load(best), low))
      v128.store(best, f64x2.pmax(v128.load(best, 16), high), 16)
    }
  }
}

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
  1,
])

/**
 * exp(x) = 2^(k / 256) · exp(rest · STEP), with |rest| ≤ 1/2; 0 below -708.
 * It is off by about as much as if x were, by a unit in its last place.
 */
export function exponentiate(): void {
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
  for (let row = scores, end = scores + size * rowBytes; row < end; row += rowBytes, target += rowBytes) {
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

function clearPadding(line: usize): void {
  for (let column = size; column < tileCount * 4; column++) store<f64>(line + columnOffset(column), 0)
}

/** Tiles the weights into `factors`, and sets `columnSums` to each dependent's total, the root left out. */
export function loadWeights(): void {
  clearTiles(factors + (tileCount - 1) * stride, tileCount)
  memory.fill(columnSums, 0, tileCount * LINE)
  for (let head: usize = 0; head <= size; head++) {
    const line = factors + rowOffset(head)
    let source = weights + head * size * 8
    let sums = head < size ? columnSums : spareStrip
    for (
      let target = line, end = line + tileCount * TILE;
      target < end;
      target += TILE, source += LINE, sums += LINE
    ) {
      const low = v128.load(source)
      const high = v128.load(source, 16)
      v128.store(target, low)
      v128.store(target, high, 16)
      v128.store(sums, f64x2.add(v128.load(sums), low))
      v128.store(sums, f64x2.add(v128.load(sums, 16), high), 16)
    }
    clearPadding(line)
  }
}

/** Tiles the weights times the tangents into `factorSlopes`. */
export function loadWeightSlopes(): void {
  const toTangents = tangents - weights
  clearTiles(factorSlopes + (tileCount - 1) * stride, tileCount)
  for (let head: usize = 0; head <= size; head++) {
    const line = factorSlopes + rowOffset(head)
    let source = weights + head * size * 8
    for (let target = line, end = line + tileCount * TILE; target < end; target += TILE, source += LINE) {
      v128.store(target, f64x2.mul(v128.load(source), v128.load(source + toTangents)))
      v128.store(target, f64x2.mul(v128.load(source, 16), v128.load(source + toTangents, 16)), 16)
    }
    clearPadding(line)
  }
}

function toMarginals(slopes: v128, weights: v128, zero: v128, one: v128): v128 {
  return f64x2.pmin(f64x2.pmax(zero, f64x2.mul(slopes, weights)), one)
}

/** marginal = gradient · weight, clamped to [0, 1] because its error is absolute. */
export function storeMarginals(): void {
  const rowBytes = size * 8
  const toTable = marginals - weights
  const zero = f64x2.splat(0)
  const one = v128.load64_splat(CONSTANTS, 56)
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
