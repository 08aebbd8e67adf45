/** Sums of scores are exact as whole multiples of 2^-64, however far apart their sizes are. */
export const FRACTION_BITS = 64n
const UNIT = 2 ** 64

export function toFixed(value: number): bigint {
  const whole = Math.trunc(value)
  return (BigInt(whole) << FRACTION_BITS) + BigInt(Math.round((value - whole) * UNIT))
}

export function fromFixed(value: bigint): number {
  const scaled = Number(value)
  return Number.isFinite(scaled) ? scaled / UNIT : Number(value >> FRACTION_BITS)
}
