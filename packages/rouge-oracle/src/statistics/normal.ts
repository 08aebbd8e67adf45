/** P(Z > z) for a standard normal Z, to about 12 digits however small it is. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z)
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)
  if (z < 2) {
    // Abramowitz and Stegun 26.2.11
    let sum = 0
    for (let term = z, odd = 1; sum + term !== sum; term *= (z * z) / (odd += 2)) sum += term
    return 0.5 - density * sum
  }
  // Abramowitz and Stegun 26.2.14
  let fraction = z
  for (let depth = 200; depth > 0; depth--) fraction = z + depth / fraction
  return density / fraction
}
