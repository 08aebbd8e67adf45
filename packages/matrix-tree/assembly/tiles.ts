// Matrices are stored as 4 × 4 tiles of `Real`, row-major within a tile and between tiles. modules.json builds the
// kernel once for each `Real`. A strip is a run of adjacent tiles; a line is one of its four rows, addressed by its
// first element. A tile's line is one vector of float32, or two of float64.

export const CELL: usize = sizeof<Real>()
export const LINE: usize = 4 * CELL
export const TILE: usize = 4 * LINE
export const IS_FLOAT64 = CELL == 8

/** multiply.ts, which the host links in. */
export declare function multiplyTiles(
  strip: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
  width: usize,
): void

function transposeQuarter(target: usize, source: usize): void {
  const upper = v128.load(source)
  const lower = v128.load(source, LINE)
  v128.store(target, v128.shuffle<f64>(upper, lower, 0, 2))
  v128.store(target, v128.shuffle<f64>(upper, lower, 1, 3), LINE)
}

function transposeFloat32(target: usize, source: usize): void {
  const first = v128.load(source)
  const second = v128.load(source, 16)
  const third = v128.load(source, 32)
  const fourth = v128.load(source, 48)
  const upperLeft = v128.shuffle<f32>(first, second, 0, 4, 1, 5)
  const upperRight = v128.shuffle<f32>(first, second, 2, 6, 3, 7)
  const lowerLeft = v128.shuffle<f32>(third, fourth, 0, 4, 1, 5)
  const lowerRight = v128.shuffle<f32>(third, fourth, 2, 6, 3, 7)
  v128.store(target, v128.shuffle<f64>(upperLeft, lowerLeft, 0, 2))
  v128.store(target, v128.shuffle<f64>(upperLeft, lowerLeft, 1, 3), 16)
  v128.store(target, v128.shuffle<f64>(upperRight, lowerRight, 0, 2), 32)
  v128.store(target, v128.shuffle<f64>(upperRight, lowerRight, 1, 3), 48)
}

/** Copies `count` tiles, transposing each. */
export function transposeTiles(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  count: usize,
): void {
  for (; count > 0; count--, target += targetStride, source += sourceStride) {
    if (IS_FLOAT64) {
      inline.always(transposeQuarter(target, source))
      inline.always(transposeQuarter(target + 16, source + 64))
      inline.always(transposeQuarter(target + 64, source + 16))
      inline.always(transposeQuarter(target + 80, source + 80))
    } else inline.always(transposeFloat32(target, source))
  }
}

export function add(left: v128, right: v128): v128 {
  return v128.add<Real>(left, right)
}

export function mul(left: v128, right: v128): v128 {
  return v128.mul<Real>(left, right)
}

export function splat(value: Real): v128 {
  return v128.splat<Real>(value)
}

export function clearTiles(target: usize, count: usize): void {
  const zero = splat(0)
  for (const end = target + count * TILE; target < end; target += 64) {
    v128.store(target, zero)
    v128.store(target, zero, 16)
    v128.store(target, zero, 32)
    v128.store(target, zero, 48)
  }
}

/** target += factor · source, along two lines of `count` tiles. */
export function addLine(target: usize, factor: Real, source: usize, count: usize): void {
  const factors = splat(factor)
  for (const end = target + count * TILE; target < end; target += TILE, source += TILE) {
    v128.store(target, add(v128.load(target), mul(factors, v128.load(source))))
    if (IS_FLOAT64) v128.store(target, add(v128.load(target, 16), mul(factors, v128.load(source, 16))), 16)
  }
}

/** line = (line + term) · factor. */
export function rescaleLine(line: usize, term: Real, factor: Real, count: usize): void {
  const terms = splat(term)
  const factors = splat(factor)
  for (const end = line + count * TILE; line < end; line += TILE) {
    v128.store(line, mul(add(v128.load(line), terms), factors))
    if (IS_FLOAT64) v128.store(line, mul(add(v128.load(line, 16), terms), factors), 16)
  }
}

export function sumLanes(low: v128, high: v128): Real {
  const sum = add(low, IS_FLOAT64 ? high : v128.shuffle<f64>(low, low, 1, 1))
  return v128.extract_lane<Real>(sum, 0) + v128.extract_lane<Real>(sum, 1)
}

export function sumLine(line: usize, count: usize): Real {
  let low = splat(0)
  let high = low
  for (const end = line + count * TILE; line < end; line += TILE) {
    low = add(low, v128.load(line))
    if (IS_FLOAT64) high = add(high, v128.load(line, 16))
  }
  return inline.always(sumLanes(low, high))
}

export function dotLines(left: usize, right: usize, count: usize): Real {
  let low = splat(0)
  let high = low
  for (const end = left + count * TILE; left < end; left += TILE, right += TILE) {
    low = add(low, mul(v128.load(left), v128.load(right)))
    if (IS_FLOAT64) high = add(high, mul(v128.load(left, 16), v128.load(right, 16)))
  }
  return inline.always(sumLanes(low, high))
}

/** `dotLines`, and in the same loop `addLine` on all but the first tile. */
export function addAndDot(
  target: usize,
  factor: Real,
  source: usize,
  left: usize,
  right: usize,
  count: usize,
): Real {
  const factors = splat(factor)
  let low = mul(v128.load(left), v128.load(right))
  let high = IS_FLOAT64 ? mul(v128.load(left, 16), v128.load(right, 16)) : low
  for (let at = TILE, end = count * TILE; at < end; at += TILE) {
    low = add(low, mul(v128.load(left + at), v128.load(right + at)))
    v128.store(target + at, add(v128.load(target + at), mul(factors, v128.load(source + at))))
    if (!IS_FLOAT64) continue
    high = add(high, mul(v128.load(left + at, 16), v128.load(right + at, 16)))
    v128.store(target + at, add(v128.load(target + at, 16), mul(factors, v128.load(source + at, 16))), 16)
  }
  return inline.always(sumLanes(low, high))
}
