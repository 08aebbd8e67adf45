// The inner loops of inside-outside, for two neighbouring spans at a time. src/projective-grammar.ts says what a join
// is, and src/projective/fast-chart.ts what the planes hold. Spans past the end of a row are zero, and stay so.

/** Bytes from a row to the next, and from a cell's mantissa to each of its other numbers. */
let row: usize = 0
let exponents: usize = 0
let flows: usize = 0
let slopes: usize = 0
let flowSlopes: usize = 0

/** Adding this to a whole number leaves it in the low bits. A variable, as engines rebuild a constant on every use. */
let rounder: f64 = 0
const BIAS: f64 = 1023

export function arrange(rowCells: usize, planeCells: usize): void {
  row = rowCells * 8
  exponents = planeCells * 8
  flows = 2 * exponents
  slopes = 3 * exponents
  flowSlopes = 4 * exponents
  rounder = 4503599627370496.0
}

function addAt(left: usize, right: usize, plane: usize): v128 {
  return f64x2.add(v128.load(left + plane), v128.load(right + plane))
}

function addTo(cell: usize, term: v128): void {
  v128.store(cell, f64x2.add(v128.load(cell), term))
}

function biasFor(exponent: v128): v128 {
  return f64x2.sub(f64x2.splat(rounder + BIAS), exponent)
}

/** left · right / 2^exponent, given `biasFor(exponent)`. It is 0 where that underflows, and for 0 / 0. */
function product(left: usize, right: usize, plane: usize, bias: v128, lowest: v128): v128 {
  const biased = f64x2.pmax(lowest, f64x2.add(inline.always(addAt(left, right, plane)), bias))
  return f64x2.mul(f64x2.mul(v128.load(left), v128.load(right)), i64x2.shl(biased, 52))
}

/** value / mantissa, for a value that is 0 wherever the mantissa is. */
function perMantissa(value: v128, cell: usize): v128 {
  return f64x2.div(value, f64x2.pmax(f64x2.splat(1), v128.load(cell)))
}

export function inside(target: usize, lefts: usize, rights: usize, terms: usize, spans: usize): void {
  const down = row
  const up = row - 8
  const plane = exponents
  const lowest = f64x2.splat(rounder)
  for (let span: usize = 0; span < spans * 8; span += 16) {
    const first = lefts * 8 + span
    const end = first + terms * down
    let top = f64x2.splat(-Infinity)
    for (let left = first, right = rights * 8 + span; left < end; left += down, right -= up) {
      top = f64x2.pmax(top, inline.always(addAt(left, right, plane)))
    }
    const bias = inline.always(biasFor(top))
    let sum = f64x2.splat(0)
    for (let left = first, right = rights * 8 + span; left < end; left += down, right -= up) {
      sum = f64x2.add(sum, inline.always(product(left, right, plane, bias, lowest)))
    }
    const mantissa = v128.or(i64x2.shr_u(i64x2.shl(sum, 12), 12), f64x2.splat(1))
    const carry = f64x2.sub(v128.or(i64x2.shr_u(sum, 52), lowest), f64x2.splat(rounder + BIAS))
    v128.store(target * 8 + span, v128.and(mantissa, f64x2.gt(sum, f64x2.splat(0))))
    v128.store(target * 8 + span + plane, f64x2.add(top, carry))
  }
}

export function outside(target: usize, lefts: usize, rights: usize, terms: usize, spans: usize): void {
  const down = row
  const up = row - 8
  const plane = exponents
  const toFlows = flows
  const lowest = f64x2.splat(rounder)
  for (let span: usize = 0; span < spans * 8; span += 16) {
    const cell = target * 8 + span
    const bias = inline.always(biasFor(v128.load(cell + plane)))
    const flow = inline.always(perMantissa(v128.load(cell + toFlows), cell))
    let right = rights * 8 + span
    for (let left = lefts * 8 + span, end = left + terms * down; left < end; left += down, right -= up) {
      const part = f64x2.mul(flow, inline.always(product(left, right, plane, bias, lowest)))
      inline.always(addTo(left + toFlows, part))
      inline.always(addTo(right + toFlows, part))
    }
  }
}

export function insideSlopes(target: usize, lefts: usize, rights: usize, terms: usize, spans: usize): void {
  const lowest = f64x2.splat(rounder)
  for (let span: usize = 0; span < spans * 8; span += 16) {
    const cell = target * 8 + span
    const bias = inline.always(biasFor(v128.load(cell + exponents)))
    let sum = f64x2.splat(0)
    let right = rights * 8 + span
    for (let left = lefts * 8 + span, end = left + terms * row; left < end; left += row, right -= row - 8) {
      const weight = inline.always(product(left, right, exponents, bias, lowest))
      sum = f64x2.add(sum, f64x2.mul(weight, inline.always(addAt(left, right, slopes))))
    }
    v128.store(cell + slopes, inline.always(perMantissa(sum, cell)))
  }
}

export function outsideSlopes(target: usize, lefts: usize, rights: usize, terms: usize, spans: usize): void {
  const lowest = f64x2.splat(rounder)
  for (let span: usize = 0; span < spans * 8; span += 16) {
    const cell = target * 8 + span
    const bias = inline.always(biasFor(v128.load(cell + exponents)))
    const flow = inline.always(perMantissa(v128.load(cell + flows), cell))
    const flowSlope = inline.always(perMantissa(v128.load(cell + flowSlopes), cell))
    const mean = v128.load(cell + slopes)
    let right = rights * 8 + span
    for (let left = lefts * 8 + span, end = left + terms * row; left < end; left += row, right -= row - 8) {
      const lead = f64x2.sub(inline.always(addAt(left, right, slopes)), mean)
      const weight = inline.always(product(left, right, exponents, bias, lowest))
      const part = f64x2.mul(weight, f64x2.add(flowSlope, f64x2.mul(flow, lead)))
      inline.always(addTo(left + flowSlopes, part))
      inline.always(addTo(right + flowSlopes, part))
    }
  }
}
