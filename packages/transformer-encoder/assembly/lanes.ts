/** e^x in four lanes, as 2^k times a polynomial on [-ln 2 / 2, ln 2 / 2]; x is held within ±80. */
export function exp(x: v128): v128 {
  const held = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-80)), f32x4.splat(80))
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it in the low bits.
  const shifted = f32x4.add(f32x4.mul(held, f32x4.splat(1.44269504)), f32x4.splat(12582912))
  const whole = f32x4.sub(shifted, f32x4.splat(12582912))
  const rest = f32x4.sub(held, f32x4.mul(whole, f32x4.splat(0.69314718)))
  let sum = f32x4.add(f32x4.mul(rest, f32x4.splat(1.0 / 720)), f32x4.splat(1.0 / 120))
  sum = f32x4.add(f32x4.mul(sum, rest), f32x4.splat(1.0 / 24))
  sum = f32x4.add(f32x4.mul(sum, rest), f32x4.splat(1.0 / 6))
  sum = f32x4.add(f32x4.mul(sum, rest), f32x4.splat(0.5))
  sum = f32x4.add(f32x4.mul(sum, rest), f32x4.splat(1))
  sum = f32x4.add(f32x4.mul(sum, rest), f32x4.splat(1))
  return i32x4.add(sum, i32x4.shl(shifted, 23))
}

/** The sum of the lanes, in every lane. */
export function spreadSum(x: v128): v128 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 1, 0, 3, 2))
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1))
}

/** The largest lane, in every lane. */
export function spreadMax(x: v128): v128 {
  const pairs = f32x4.pmax(x, v128.shuffle<f32>(x, x, 1, 0, 3, 2))
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1))
}
