// These run in whole vectors, so each matrix must be padded to a multiple of four floats.
import { exp } from './lanes'

export function add(target: usize, a: usize, b: usize, size: i32): void {
  for (let at: usize = 0; at < <usize>(size << 2); at += 16) {
    v128.store(target + at, f32x4.add(v128.load(a + at), v128.load(b + at)))
  }
}

export function tanh(target: usize, values: usize, size: i32): void {
  const one = f32x4.splat(1)
  for (let at: usize = 0; at < <usize>(size << 2); at += 16) {
    const power = exp(f32x4.mul(v128.load(values + at), f32x4.splat(2)))
    v128.store(target + at, f32x4.div(f32x4.sub(power, one), f32x4.add(power, one)))
  }
}
