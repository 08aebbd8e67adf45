import { CELL, LINE, TILE } from './tiles'

// The root is node n of a square matrix that is padded with zeros to whole tiles; it is never removed.
// A pair is two such matrices. Right of the diagonal, row k of the first describes the arcs that leave node k,
// and row k of the second those that enter it, so that both are lines.
// Below the diagonal, each matrix of a gradient's pair holds the other's transpose.

export let size: usize = 0
export let tileCount: usize = 0
/** Bytes from a tile to the one below. An odd number of tiles keeps a column from crowding one cache set. */
export let stride: usize = 0
/** Bytes from the first matrix of a pair to the second. */
export let entering: usize = 0

export let shifts: usize = 0
export let pivots: usize = 0
export let pivotSlopes: usize = 0
export let columnSums: usize = 0
export let spareStrip: usize = 0
export let scores: usize = 0
export let marginals: usize = 0
export let weights: usize = 0
export let tangents: usize = 0
export let factors: usize = 0
export let gradient: usize = 0
export let factorSlopes: usize = 0
export let gradientSlopes: usize = 0

let top: usize = 0

/** Vector loops run up to three elements past an array, so each has a tile to spare. */
function reserve(bytes: usize): usize {
  const start = top
  top += (bytes + TILE * 2 - 1) & ~(TILE - 1)
  return start
}

/** Lays memory out for graphs of `nodes` nodes, and returns how many bytes that takes. */
export function arrange(nodes: usize): usize {
  size = nodes
  tileCount = nodes / 4 + 1
  stride = (tileCount | 1) * TILE
  entering = tileCount * stride
  top = (__heap_base + TILE - 1) & ~(TILE - 1)
  const tableBytes = (nodes + 1) * nodes * CELL
  shifts = reserve(nodes * CELL)
  pivots = reserve(nodes * CELL)
  pivotSlopes = reserve(nodes * CELL)
  columnSums = reserve(nodes * CELL)
  spareStrip = reserve(stride)
  scores = reserve(tableBytes)
  marginals = reserve(tableBytes)
  weights = reserve(tableBytes)
  factors = reserve(entering * 2)
  gradient = reserve(entering * 2)
  tangents = reserve(tableBytes)
  factorSlopes = reserve(entering * 2)
  gradientSlopes = reserve(entering * 2)
  return top
}

/** Where a row begins in a matrix. */
export function rowOffset(row: usize): usize {
  return (row / 4) * stride + (row % 4) * LINE
}

/** Where a column lies in a line that begins at column 0. */
export function columnOffset(column: usize): usize {
  return (column / 4) * TILE + (column % 4) * CELL
}
