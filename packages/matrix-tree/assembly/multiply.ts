// strip[j] += Σ transpose(shares[i]) · rows[i][j], for `depth` rows, at least one, of `width` tiles: see tiles.ts.
// Most of the time goes here. It is a module of its own so that only this is built twice, with and without relaxed SIMD.

function multiplyAdd<Lane>(left: v128, right: v128, sum: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return v128.relaxed_madd<Lane>(left, right, sum)
  return v128.add<Lane>(sum, v128.mul<Lane>(left, right))
}

/** Adds a 2 × 2 quarter of a tile that is held as its diagonal and its antidiagonal. */
function addQuarter(target: usize, straight: v128, crossed: v128): void {
  v128.store(target, f64x2.add(v128.load(target), v128.shuffle<f64>(straight, crossed, 0, 3)))
  v128.store(target, f64x2.add(v128.load(target, 32), v128.shuffle<f64>(straight, crossed, 2, 1)), 32)
}

/**
 * A tile is 128 bytes. Swapping a pair's lanes takes half the instructions that broadcasting each would.
 */
export function multiplyFloat64(
  strip: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
  width: usize,
): void {
  for (let target = strip, end = strip + width * 128; target < end; target += 128, rows += 128) {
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
      straightUpperLeft = multiplyAdd<f64>(pair, low, straightUpperLeft)
      straightUpperRight = multiplyAdd<f64>(pair, high, straightUpperRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = multiplyAdd<f64>(pair, low, crossedUpperLeft)
      crossedUpperRight = multiplyAdd<f64>(pair, high, crossedUpperRight)
      pair = v128.load(left, 16)
      straightLowerLeft = multiplyAdd<f64>(pair, low, straightLowerLeft)
      straightLowerRight = multiplyAdd<f64>(pair, high, straightLowerRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = multiplyAdd<f64>(pair, low, crossedLowerLeft)
      crossedLowerRight = multiplyAdd<f64>(pair, high, crossedLowerRight)
      if (remaining == -1) break

      low = v128.load(right, 32)
      high = v128.load(right, 48)
      pair = v128.load(left, 32)
      straightUpperLeft = multiplyAdd<f64>(pair, low, straightUpperLeft)
      straightUpperRight = multiplyAdd<f64>(pair, high, straightUpperRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = multiplyAdd<f64>(pair, low, crossedUpperLeft)
      crossedUpperRight = multiplyAdd<f64>(pair, high, crossedUpperRight)
      pair = v128.load(left, 48)
      straightLowerLeft = multiplyAdd<f64>(pair, low, straightLowerLeft)
      straightLowerRight = multiplyAdd<f64>(pair, high, straightLowerRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = multiplyAdd<f64>(pair, low, crossedLowerLeft)
      crossedLowerRight = multiplyAdd<f64>(pair, high, crossedLowerRight)
      if (remaining == -2) break

      low = v128.load(right, 64)
      high = v128.load(right, 80)
      pair = v128.load(left, 64)
      straightUpperLeft = multiplyAdd<f64>(pair, low, straightUpperLeft)
      straightUpperRight = multiplyAdd<f64>(pair, high, straightUpperRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = multiplyAdd<f64>(pair, low, crossedUpperLeft)
      crossedUpperRight = multiplyAdd<f64>(pair, high, crossedUpperRight)
      pair = v128.load(left, 80)
      straightLowerLeft = multiplyAdd<f64>(pair, low, straightLowerLeft)
      straightLowerRight = multiplyAdd<f64>(pair, high, straightLowerRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = multiplyAdd<f64>(pair, low, crossedLowerLeft)
      crossedLowerRight = multiplyAdd<f64>(pair, high, crossedLowerRight)
      if (remaining == -3) break

      low = v128.load(right, 96)
      high = v128.load(right, 112)
      pair = v128.load(left, 96)
      straightUpperLeft = multiplyAdd<f64>(pair, low, straightUpperLeft)
      straightUpperRight = multiplyAdd<f64>(pair, high, straightUpperRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedUpperLeft = multiplyAdd<f64>(pair, low, crossedUpperLeft)
      crossedUpperRight = multiplyAdd<f64>(pair, high, crossedUpperRight)
      pair = v128.load(left, 112)
      straightLowerLeft = multiplyAdd<f64>(pair, low, straightLowerLeft)
      straightLowerRight = multiplyAdd<f64>(pair, high, straightLowerRight)
      pair = v128.shuffle<f64>(pair, pair, 1, 0)
      crossedLowerLeft = multiplyAdd<f64>(pair, low, crossedLowerLeft)
      crossedLowerRight = multiplyAdd<f64>(pair, high, crossedLowerRight)
      left += leftStride
      right += rightStride
    } while (--remaining != 0)
    inline.always(addQuarter(target, straightUpperLeft, crossedUpperLeft))
    inline.always(addQuarter(target + 16, straightUpperRight, crossedUpperRight))
    inline.always(addQuarter(target + 64, straightLowerLeft, crossedLowerLeft))
    inline.always(addQuarter(target + 80, straightLowerRight, crossedLowerRight))
  }
}

function addTile(target: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(target, f32x4.add(v128.load(target), first))
  v128.store(target, f32x4.add(v128.load(target, 16), second), 16)
  v128.store(target, f32x4.add(v128.load(target, 32), third), 32)
  v128.store(target, f32x4.add(v128.load(target, 48), fourth), 48)
}

function multiplyTwo(
  target: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
): void {
  let firstLeft = f32x4.splat(0)
  let firstRight = f32x4.splat(0)
  let secondLeft = f32x4.splat(0)
  let secondRight = f32x4.splat(0)
  let thirdLeft = f32x4.splat(0)
  let thirdRight = f32x4.splat(0)
  let fourthLeft = f32x4.splat(0)
  let fourthRight = f32x4.splat(0)
  do {
    for (let line: usize = 0; line < 64; line += 16) {
      const rowLeft = v128.load(rows + line)
      const rowRight = v128.load(rows + line, 64)
      let share = v128.load32_splat(shares + line, 0)
      firstLeft = multiplyAdd<f32>(share, rowLeft, firstLeft)
      firstRight = multiplyAdd<f32>(share, rowRight, firstRight)
      share = v128.load32_splat(shares + line, 4)
      secondLeft = multiplyAdd<f32>(share, rowLeft, secondLeft)
      secondRight = multiplyAdd<f32>(share, rowRight, secondRight)
      share = v128.load32_splat(shares + line, 8)
      thirdLeft = multiplyAdd<f32>(share, rowLeft, thirdLeft)
      thirdRight = multiplyAdd<f32>(share, rowRight, thirdRight)
      share = v128.load32_splat(shares + line, 12)
      fourthLeft = multiplyAdd<f32>(share, rowLeft, fourthLeft)
      fourthRight = multiplyAdd<f32>(share, rowRight, fourthRight)
    }
    shares += leftStride
    rows += rightStride
  } while (--depth != 0)
  inline.always(addTile(target, firstLeft, secondLeft, thirdLeft, fourthLeft))
  inline.always(addTile(target + 64, firstRight, secondRight, thirdRight, fourthRight))
}

function multiplyOne(
  target: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
): void {
  let first = f32x4.splat(0)
  let second = f32x4.splat(0)
  let third = f32x4.splat(0)
  let fourth = f32x4.splat(0)
  do {
    for (let line: usize = 0; line < 64; line += 16) {
      const row = v128.load(rows + line)
      let share = v128.load32_splat(shares + line, 0)
      first = multiplyAdd<f32>(share, row, first)
      share = v128.load32_splat(shares + line, 4)
      second = multiplyAdd<f32>(share, row, second)
      share = v128.load32_splat(shares + line, 8)
      third = multiplyAdd<f32>(share, row, third)
      share = v128.load32_splat(shares + line, 12)
      fourth = multiplyAdd<f32>(share, row, fourth)
    }
    shares += leftStride
    rows += rightStride
  } while (--depth != 0)
  inline.always(addTile(target, first, second, third, fourth))
}

/** A tile is 64 bytes. Two at a time make eight sums, which keeps the adders busy. */
export function multiplyFloat32(
  strip: usize,
  shares: usize,
  leftStride: usize,
  rows: usize,
  rightStride: usize,
  depth: i32,
  width: usize,
): void {
  for (; width > 1; width -= 2, strip += 128, rows += 128) {
    inline.always(multiplyTwo(strip, shares, leftStride, rows, rightStride, depth))
  }
  if (width > 0) inline.always(multiplyOne(strip, shares, leftStride, rows, rightStride, depth))
}
