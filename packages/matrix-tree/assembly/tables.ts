// Passes over the host's tables: n + 1 rows of n, the root's row last. A row's last vector may spill into the
// next row, which is written afterwards.
import {
  columnOffset,
  columnSums,
  factors,
  factorSlopes,
  gradient,
  gradientSlopes,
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
import { add, CELL, clearTiles, IS_FLOAT64, LINE, mul, splat, sumLanes, TILE } from './tiles'

/** False if a score is NaN or +Infinity, which survive in a sum, and also if huge scores overflow that sum. */
export function scoresAreValid(): bool {
  const end = scores + (size + 1) * size * CELL
  let low = splat(0)
  let high = low
  let at = scores
  for (; at + 64 <= end; at += 64) {
    low = add(low, add(v128.load(at), v128.load(at, 16)))
    high = add(high, add(v128.load(at, 32), v128.load(at, 48)))
  }
  let sum = sumLanes(add(low, high), splat(0))
  for (; at < end; at += CELL) sum += load<Real>(at)
  return sum < Infinity
}

export function findShifts(): void {
  const rowBytes = size * CELL
  memory.copy(shifts, scores, rowBytes)
  // Two rows at a time; the last may be taken twice.
  for (let head: usize = 1; head < size; head += 2) {
    const below = head + 1 < size ? rowBytes : 0
    for (
      let best = shifts, end = best + rowBytes, at = scores + head * rowBytes;
      best < end;
      best += LINE, at += LINE
    ) {
      const low = v128.pmax<Real>(v128.load(at), v128.load(at + below))
      v128.store(best, v128.pmax<Real>(v128.load(best), low))
      if (!IS_FLOAT64) continue
      const high = v128.pmax<Real>(v128.load(at, 16), v128.load(at + below, 16))
      v128.store(best, v128.pmax<Real>(v128.load(best, 16), high), 16)
    }
  }
}

function clearPadding(line: usize): void {
  for (let column = size; column < tileCount * 4; column++) store<Real>(line + columnOffset(column), 0)
}

/** Tiles the weights into `factors`, and sets `columnSums` to each dependent's total, the root left out. */
export function loadWeights(leastWeight: Real): void {
  const floor = splat(leastWeight)
  clearTiles(factors + (tileCount - 1) * stride, tileCount)
  memory.fill(columnSums, 0, tileCount * LINE)
  for (let head: usize = 0; head <= size; head++) {
    const line = factors + rowOffset(head)
    let source = weights + head * size * CELL
    let sums = head < size ? columnSums : spareStrip
    for (
      let target = line, end = line + tileCount * TILE;
      target < end;
      target += TILE, source += LINE, sums += LINE
    ) {
      const low = IS_FLOAT64 ? v128.load(source) : v128.pmax<Real>(v128.load(source), floor)
      v128.store(target, low)
      v128.store(sums, add(v128.load(sums), low))
      if (!IS_FLOAT64) continue
      const high = v128.load(source, 16)
      v128.store(target, high, 16)
      v128.store(sums, add(v128.load(sums, 16), high), 16)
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
    let source = weights + head * size * CELL
    for (let target = line, end = line + tileCount * TILE; target < end; target += TILE, source += LINE) {
      v128.store(target, mul(v128.load(source), v128.load(source + toTangents)))
      if (IS_FLOAT64) v128.store(target, mul(v128.load(source, 16), v128.load(source + toTangents, 16)), 16)
    }
    clearPadding(line)
  }
}

const ONE = memory.data<Real>([1])

function toMarginals(slopes: v128, weights: v128, zero: v128, one: v128): v128 {
  return v128.pmin<Real>(v128.pmax<Real>(zero, mul(slopes, weights)), one)
}

/** marginal = gradient · weight, clamped to [0, 1] because its error is absolute. */
export function storeMarginals(): void {
  const rowBytes = size * CELL
  const toTable = marginals - weights
  const zero = splat(0)
  const one = v128.load_splat<Real>(ONE)
  for (let head: usize = 0; head <= size; head++) {
    let line = gradient + rowOffset(head)
    for (let at = weights + head * rowBytes, end = at + rowBytes; at < end; at += LINE, line += TILE) {
      v128.store(at + toTable, inline.always(toMarginals(v128.load(line), v128.load(at), zero, one)))
      if (!IS_FLOAT64) continue
      v128.store(
        at + toTable,
        inline.always(toMarginals(v128.load(line, 16), v128.load(at, 16), zero, one)),
        16,
      )
    }
  }
}

/** The product rule on gradient · weight. A row may spill, so the tangents are replaced only at the end. */
export function storeTangents(): void {
  const rowBytes = size * CELL
  const toSlopes = gradientSlopes - gradient
  for (let head: usize = 0; head <= size; head++) {
    let line = gradient + rowOffset(head)
    for (let at = head * rowBytes, end = at + rowBytes; at < end; at += LINE, line += TILE) {
      for (let half: usize = 0; half < LINE; half += 16) {
        const weight = v128.load(weights + at + half)
        const direct = mul(mul(v128.load(line + half), weight), v128.load(tangents + at + half))
        v128.store(factorSlopes + at + half, add(mul(v128.load(line + toSlopes + half), weight), direct))
      }
    }
  }
  memory.copy(tangents, factorSlopes, (size + 1) * rowBytes)
}
