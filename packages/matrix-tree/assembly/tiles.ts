// Matrices are stored as 4 × 4 tiles of float64, row-major within a tile and between tiles.
// A strip is a run of adjacent tiles; a line is one of its four rows, addressed by its first element.

export const LINE: usize = 32
export const TILE: usize = 128

/** target += Σ left[i] · right[i] over `depth` tiles, at least one. The left ones are adjacent. */
export function multiplyTiles(
  target: usize,
  left: usize,
  right: usize,
  rightStride: usize,
  depth: usize,
): void {
  let low0 = v128.load(target, 0)
  let high0 = v128.load(target, 16)
  let low1 = v128.load(target, 32)
  let high1 = v128.load(target, 48)
  let low2 = v128.load(target, 64)
  let high2 = v128.load(target, 80)
  let low3 = v128.load(target, 96)
  let high3 = v128.load(target, 112)
  let low: v128, high: v128, factor: v128
  let lines = depth * 4
  // Unrolled by hand, so that the eight sums stay in registers and every offset is a constant. Only the last
  // exit is ever taken: the others stop compilers from interleaving the four steps, which spills the sums.
  do {
    low = v128.load(right, 0)
    high = v128.load(right, 16)
    factor = f64x2.splat(load<f64>(left, 0))
    low0 = f64x2.add(low0, f64x2.mul(factor, low))
    high0 = f64x2.add(high0, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 32))
    low1 = f64x2.add(low1, f64x2.mul(factor, low))
    high1 = f64x2.add(high1, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 64))
    low2 = f64x2.add(low2, f64x2.mul(factor, low))
    high2 = f64x2.add(high2, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 96))
    low3 = f64x2.add(low3, f64x2.mul(factor, low))
    high3 = f64x2.add(high3, f64x2.mul(factor, high))
    if (--lines == 0) break

    low = v128.load(right, 32)
    high = v128.load(right, 48)
    factor = f64x2.splat(load<f64>(left, 8))
    low0 = f64x2.add(low0, f64x2.mul(factor, low))
    high0 = f64x2.add(high0, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 40))
    low1 = f64x2.add(low1, f64x2.mul(factor, low))
    high1 = f64x2.add(high1, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 72))
    low2 = f64x2.add(low2, f64x2.mul(factor, low))
    high2 = f64x2.add(high2, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 104))
    low3 = f64x2.add(low3, f64x2.mul(factor, low))
    high3 = f64x2.add(high3, f64x2.mul(factor, high))
    if (--lines == 0) break

    low = v128.load(right, 64)
    high = v128.load(right, 80)
    factor = f64x2.splat(load<f64>(left, 16))
    low0 = f64x2.add(low0, f64x2.mul(factor, low))
    high0 = f64x2.add(high0, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 48))
    low1 = f64x2.add(low1, f64x2.mul(factor, low))
    high1 = f64x2.add(high1, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 80))
    low2 = f64x2.add(low2, f64x2.mul(factor, low))
    high2 = f64x2.add(high2, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 112))
    low3 = f64x2.add(low3, f64x2.mul(factor, low))
    high3 = f64x2.add(high3, f64x2.mul(factor, high))
    if (--lines == 0) break

    low = v128.load(right, 96)
    high = v128.load(right, 112)
    factor = f64x2.splat(load<f64>(left, 24))
    low0 = f64x2.add(low0, f64x2.mul(factor, low))
    high0 = f64x2.add(high0, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 56))
    low1 = f64x2.add(low1, f64x2.mul(factor, low))
    high1 = f64x2.add(high1, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 88))
    low2 = f64x2.add(low2, f64x2.mul(factor, low))
    high2 = f64x2.add(high2, f64x2.mul(factor, high))
    factor = f64x2.splat(load<f64>(left, 120))
    low3 = f64x2.add(low3, f64x2.mul(factor, low))
    high3 = f64x2.add(high3, f64x2.mul(factor, high))
    left += TILE
    right += rightStride
  } while (--lines != 0)
  v128.store(target, low0, 0)
  v128.store(target, high0, 16)
  v128.store(target, low1, 32)
  v128.store(target, high1, 48)
  v128.store(target, low2, 64)
  v128.store(target, high2, 80)
  v128.store(target, low3, 96)
  v128.store(target, high3, 112)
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

function sumLanes(low: v128, high: v128): f64 {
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
