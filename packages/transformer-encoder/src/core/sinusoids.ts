/** The position table of Vaswani et al. 2017, section 3.5: `length` rows of `width`, row-major. */
export function sinusoids(length: number, width: number): Float32Array {
  const table = new Float32Array(length * width)
  for (let column = 0; column < width; column++) {
    const frequency = 10_000 ** (-(column - (column % 2)) / width)
    const wave = column % 2 === 0 ? Math.sin : Math.cos
    for (let row = 0; row < length; row++) table[row * width + column] = wave(row * frequency)
  }
  return table
}
