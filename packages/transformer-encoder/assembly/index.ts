import { multiplyAdd } from '../../internal/assembly/multiply'

/** c += a · b for `count` pairs of row-major matrices, laid end to end. */
export function multiplyBatch(
  a: usize,
  b: usize,
  c: usize,
  count: i32,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  for (let index = 0; index < count; index++) {
    multiplyAdd(a, inner << 2, b, columns << 2, c, columns << 2, rows, inner, columns)
    a += (rows * inner) << 2
    b += (inner * columns) << 2
    c += (rows * columns) << 2
  }
}
