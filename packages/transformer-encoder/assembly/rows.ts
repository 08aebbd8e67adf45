/** Adds `rows` rows of `source` to those of `target`. A stride of 0 stays on one row. */
export function addRows(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  rows: i32,
  width: i32,
): void {
  const end = <usize>(width << 2)
  for (let row = 0; row < rows; row++, target += targetStride, source += sourceStride) {
    let at: usize = 0
    for (; at + 16 <= end; at += 16)
      v128.store(target + at, f32x4.add(v128.load(target + at), v128.load(source + at)))
    for (; at < end; at += 4) store<f32>(target + at, load<f32>(target + at) + load<f32>(source + at))
  }
}

/** Writes `values` where `gate` is not at or below zero, so that a NaN passes, and zero elsewhere. */
export function rectify(target: usize, values: usize, gate: usize, size: i32): void {
  const end = <usize>(size << 2)
  let at: usize = 0
  for (; at + 16 <= end; at += 16) {
    v128.store(
      target + at,
      v128.andnot(v128.load(values + at), f32x4.le(v128.load(gate + at), f32x4.splat(0))),
    )
  }
  for (; at < end; at += 4) store<f32>(target + at, load<f32>(gate + at) <= 0 ? 0 : load<f32>(values + at))
}

/** Copies `rows` rows of `source` over those of `target`. A stride of 0 repeats one row. */
export function copyRows(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  rows: i32,
  width: i32,
): void {
  const end = <usize>(width << 2)
  for (let row = 0; row < rows; row++, target += targetStride, source += sourceStride) {
    let at: usize = 0
    for (; at + 16 <= end; at += 16) v128.store(target + at, v128.load(source + at))
    for (; at < end; at += 4) store<f32>(target + at, load<f32>(source + at))
  }
}

/** Copies row `indices[row]` of `table` to each row of `target`. */
export function gatherRows(target: usize, table: usize, indices: usize, rows: i32, width: i32): void {
  const stride = <usize>(width << 2)
  for (let row = 0; row < rows; row++, target += stride) {
    copyRows(target, 0, table + load<i32>(indices + (row << 2)) * stride, 0, 1, width)
  }
}
