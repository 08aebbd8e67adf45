// Matrices are stored as 4 × 4 tiles of float64, row-major within a tile and between tiles.
// A strip is a run of adjacent tiles; a line is one of its four rows, addressed by its first element.

export const LINE: usize = 32
export const TILE: usize = 128

/** Adds a 2 × 2 quarter of a tile that is held as its diagonal and its antidiagonal. */
function addQuarter(target: usize, straight: v128, crossed: v128): void {
  v128.store(target, f64x2.add(v128.load(target), v128.shuffle<f64>(straight, crossed, 0, 3)))
  v128.store(target, f64x2.add(v128.load(target, LINE), v128.shuffle<f64>(straight, crossed, 2, 1)), LINE)
}

/**
 * strip[j] += Σ transpose(shares[i]) · rows[i][j], for `depth` rows, at least one, of `width` tiles.
 * Most of the time goes here. Swapping a pair's lanes takes half the instructions that broadcasting each would.
 */
export function multiplyTiles(
  strip: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
  width: usize,
): void {
  for (let target = strip, end = strip + width * TILE; target < end; target += TILE, rows += TILE) {
    let left = shares
    let right = rows
    let remaining = depth
    let straightUpperLeft = f64x2.splat(0)
    let crossedUpperLeft = f64x2.splat(0)
    let straightUpperRight = f64x2.splat(0)
    let crossedUpperRight = f64x2.splat(0)
    let straightLowerLeft = f64x2.splat(0)
    let crossedLowerLeft = f64x2.splat(0)
    let straightLowerRight = f64x2.splat(0)
    let crossedLowerRight = f64x2.splat(0)
    let low: v128, high: v128, pair: v128
    // Unrolled by hand, so that the eight sums stay in registers and every offset is a constant. No break is ever
    // taken: they stop compilers from interleaving the four steps, which spills the sums.
    do {
      low = v128.load(right, 0)
      high = v128.load(right, 16)
      pair = v128.load(left, 0)
      straightUpperLeft = f64x2.add(straightUpperLeft, f64x2.mul(pair, low))
      straightUpperRight = f64x2.add(straightUpperRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = f64x2.add(crossedUpperLeft, f64x2.mul(pair, low))
      crossedUpperRight = f64x2.add(crossedUpperRight, f64x2.mul(pair, high))
      pair = v128.load(left, 16)
      straightLowerLeft = f64x2.add(straightLowerLeft, f64x2.mul(pair, low))
      straightLowerRight = f64x2.add(straightLowerRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = f64x2.add(crossedLowerLeft, f64x2.mul(pair, low))
      crossedLowerRight = f64x2.add(crossedLowerRight, f64x2.mul(pair, high))
      if (remaining == -1) break

      low = v128.load(right, 32)
      high = v128.load(right, 48)
      pair = v128.load(left, 32)
      straightUpperLeft = f64x2.add(straightUpperLeft, f64x2.mul(pair, low))
      straightUpperRight = f64x2.add(straightUpperRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = f64x2.add(crossedUpperLeft, f64x2.mul(pair, low))
      crossedUpperRight = f64x2.add(crossedUpperRight, f64x2.mul(pair, high))
      pair = v128.load(left, 48)
      straightLowerLeft = f64x2.add(straightLowerLeft, f64x2.mul(pair, low))
      straightLowerRight = f64x2.add(straightLowerRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = f64x2.add(crossedLowerLeft, f64x2.mul(pair, low))
      crossedLowerRight = f64x2.add(crossedLowerRight, f64x2.mul(pair, high))
      if (remaining == -2) break

      low = v128.load(right, 64)
      high = v128.load(right, 80)
      pair = v128.load(left, 64)
      straightUpperLeft = f64x2.add(straightUpperLeft, f64x2.mul(pair, low))
      straightUpperRight = f64x2.add(straightUpperRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = f64x2.add(crossedUpperLeft, f64x2.mul(pair, low))
      crossedUpperRight = f64x2.add(crossedUpperRight, f64x2.mul(pair, high))
      pair = v128.load(left, 80)
      straightLowerLeft = f64x2.add(straightLowerLeft, f64x2.mul(pair, low))
      straightLowerRight = f64x2.add(straightLowerRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = f64x2.add(crossedLowerLeft, f64x2.mul(pair, low))
      crossedLowerRight = f64x2.add(crossedLowerRight, f64x2.mul(pair, high))
      if (remaining == -3) break

      low = v128.load(right, 96)
      high = v128.load(right, 112)
      pair = v128.load(left, 96)
      straightUpperLeft = f64x2.add(straightUpperLeft, f64x2.mul(pair, low))
      straightUpperRight = f64x2.add(straightUpperRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = f64x2.add(crossedUpperLeft, f64x2.mul(pair, low))
      crossedUpperRight = f64x2.add(crossedUpperRight, f64x2.mul(pair, high))
      pair = v128.load(left, 112)
      straightLowerLeft = f64x2.add(straightLowerLeft, f64x2.mul(pair, low))
      straightLowerRight = f64x2.add(straightLowerRight, f64x2.mul(pair, high))
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = f64x2.add(crossedLowerLeft, f64x2.mul(pair, low))
      crossedLowerRight = f64x2.add(crossedLowerRight, f64x2.mul(pair, high))
      left += leftStride
      right += rightStride
    } while (--remaining != 0)
    inline.always(addQuarter(target, straightUpperLeft, crossedUpperLeft))
    inline.always(addQuarter(target + 16, straightUpperRight, crossedUpperRight))
    inline.always(addQuarter(target + 64, straightLowerLeft, crossedLowerLeft))
    inline.always(addQuarter(target + 80, straightLowerRight, crossedLowerRight))
  }
}

function transposeQuarter(target: usize, source: usize): void {
  const upper = v128.load(source)
  const lower = v128.load(source, LINE)
  v128.store(target, v128.shuffle<f64>(upper, lower, 0, 2))
  v128.store(target, v128.shuffle<f64>(upper, lower, 1, 3), LINE)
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
    inline.always(transposeQuarter(target, source))
    inline.always(transposeQuarter(target + 16, source + 64))
    inline.always(transposeQuarter(target + 64, source + 16))
    inline.always(transposeQuarter(target + 80, source + 80))
  }
}

export function clearTiles(target: usize, count: usize): void {
  const zero = f64x2.splat(0)
  for (const end = target + count * TILE; target < end; target += LINE) {
    v128.store(target, zero)
    v128.store(target, zero, 16)
  }
}

/** target += factor · source, along two lines of `count` tiles. */
export function addLine(target: usize, factor: f64, source: usize, count: usize): void {
  const factors = f64x2.splat(factor)
  for (const end = target + count * TILE; target < end; target += TILE, source += TILE) {
    v128.store(target, f64x2.add(v128.load(target), f64x2.mul(factors, v128.load(source))))
    v128.store(target, f64x2.add(v128.load(target, 16), f64x2.mul(factors, v128.load(source, 16))), 16)
  }
}

/** line = (line + term) · factor. */
export function rescaleLine(line: usize, term: f64, factor: f64, count: usize): void {
  const terms = f64x2.splat(term)
  const factors = f64x2.splat(factor)
  for (const end = line + count * TILE; line < end; line += TILE) {
    v128.store(line, f64x2.mul(f64x2.add(v128.load(line), terms), factors))
    v128.store(line, f64x2.mul(f64x2.add(v128.load(line, 16), terms), factors), 16)
  }
}

export function sumLanes(low: v128, high: v128): f64 {
  const sum = f64x2.add(low, high)
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1)
}

export function sumLine(line: usize, count: usize): f64 {
  let low = f64x2.splat(0)
  let high = low
  for (const end = line + count * TILE; line < end; line += TILE) {
    low = f64x2.add(low, v128.load(line))
    high = f64x2.add(high, v128.load(line, 16))
  }
  return inline.always(sumLanes(low, high))
}

export function dotLines(left: usize, right: usize, count: usize): f64 {
  let low = f64x2.splat(0)
  let high = low
  for (const end = left + count * TILE; left < end; left += TILE, right += TILE) {
    low = f64x2.add(low, f64x2.mul(v128.load(left), v128.load(right)))
    high = f64x2.add(high, f64x2.mul(v128.load(left, 16), v128.load(right, 16)))
  }
  return inline.always(sumLanes(low, high))
}
