// The bilinear parts of both passes. Each adds to a pair, so the derivative is two calls: one for each factor.
// Block b is nodes 4b to 4b + 3.
import { entering, size, spareStrip, stride, tileCount } from './layout'
import { addLine, dotLines, LINE, multiplyTiles, TILE, transposeTiles } from './tiles'

/** Rows of tiles that are swept together: few enough for the processor to prefetch each. */
const BAND: usize = 16

export function diagonalOffset(block: usize): usize {
  return block * (stride + TILE)
}

/** Tiles that hold nodes; the root alone may fill one more. */
function nodeTiles(): usize {
  return (size + 3) / 4
}

/** `multiplyTiles` for any depth, a band at a time. */
function addRows(
  strip: usize,
  shares: usize,
  sharesStride: usize,
  rows: usize,
  depth: usize,
  width: usize,
): void {
  for (let first: usize = 0; first < depth; first += BAND) {
    const band = i32(min(BAND, depth - first))
    multiplyTiles(
      strip,
      shares + first * sharesStride,
      sharesStride,
      rows + first * stride,
      stride,
      band,
      width,
    )
  }
}

/** Adds to the arcs that leave and enter a block the paths through the blocks removed before it. */
export function addEarlierBlocks(block: usize, target: usize, left: usize, right: usize): void {
  const strip = target + diagonalOffset(block)
  const column = block * TILE
  addRows(strip, left + entering + column, stride, right + column, block, nodeTiles() - block)
  addRows(
    strip + entering + TILE,
    left + column,
    stride,
    right + entering + column + TILE,
    block,
    tileCount - block - 1,
  )
  transposeTiles(strip + entering, TILE, strip, TILE, 1)
}

/** The same for one node, through the earlier nodes of its own block. */
export function addEarlierNodes(node: usize, target: usize, left: usize, right: usize): void {
  const corner = diagonalOffset(node / 4)
  const count = tileCount - node / 4
  const place = node % 4
  const line = target + corner + place * LINE
  for (let earlier = corner; earlier < corner + place * LINE; earlier += LINE) {
    addLine(line, load<f64>(left + entering + earlier + place * 8), right + earlier, count)
    addLine(line + entering, load<f64>(left + earlier + place * 8), right + entering + earlier, count)
  }
}

/** Carries the gradient of the blocks removed later back to the arcs that leave and enter this one. */
export function addLaterBlocks(block: usize, target: usize, factors: usize, gradient: usize): void {
  if (block >= nodeTiles()) return
  const strip = diagonalOffset(block) + TILE
  const later = gradient + diagonalOffset(block + 1)
  const heads = tileCount - block - 1
  const dependents = nodeTiles() - block - 1
  transposeTiles(spareStrip, TILE, factors + entering + strip, TILE, heads)
  addRows(target + strip, spareStrip, TILE, later, heads, dependents)
  transposeTiles(spareStrip, TILE, factors + strip, TILE, dependents)
  addRows(target + entering + strip, spareStrip, TILE, later + entering, dependents, heads)
}

function addLaterLines(node: usize, target: usize, shares: usize, along: usize, across: usize): void {
  const corner = diagonalOffset(node / 4)
  const count = tileCount - node / 4
  const line = corner + (node % 4) * LINE
  for (let later = (node % 4) + 1; later < 4; later++) {
    const cell = line + later * 8
    const other = corner + later * LINE
    addLine(target + line + TILE, load<f64>(shares + cell), along + other + TILE, count - 1)
    store<f64>(target + cell, load<f64>(target + cell) + dotLines(shares + line, across + other, count))
  }
}

/** The same for one node, from the later nodes of its own block; the entering arcs are now a line. */
export function addLaterNodes(node: usize, target: usize, factors: usize, gradient: usize): void {
  addLaterLines(node, target, factors + entering, gradient, gradient + entering)
  addLaterLines(node, target + entering, factors, gradient + entering, gradient)
}
