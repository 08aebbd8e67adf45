// Every matrix starts on a vector boundary and is padded to one, so element-wise loops need no tail.
// Widths are multiples of four.
import { exp } from '../../internal/assembly/lanes'

export function relu(values: usize, size: i32): void {
  for (const end = values + (size << 2); values < end; values += 16) {
    v128.store(values, f32x4.pmax(v128.load(values), f32x4.splat(0)))
  }
}

export function tanh(values: usize, size: i32): void {
  const one = f32x4.splat(1)
  for (const end = values + (size << 2); values < end; values += 16) {
    const power = exp(f32x4.mul(v128.load(values), f32x4.splat(2)))
    v128.store(values, f32x4.div(f32x4.sub(power, one), f32x4.add(power, one)))
  }
}

/** Adds row `indices[row]` of `table` to each row of `target`. */
export function addRows(target: usize, table: usize, indices: usize, rows: i32, width: i32): void {
  const stride = <usize>(width << 2)
  for (let row = 0; row < rows; row++, target += stride) {
    const source = table + load<i32>(indices + (row << 2)) * stride
    for (let at: usize = 0; at < stride; at += 16) {
      v128.store(target + at, f32x4.add(v128.load(target + at), v128.load(source + at)))
    }
  }
}
