// The bilinear parts of both passes. Each adds to a pair, so the derivative is two calls: one for each factor.
// Block b is nodes 4b to 4b + 3, and a panel is a run of blocks.
import { entering, size, spareStrip, stride, tileCount } from './layout'
import { CELL, addAndDot, addLine, LINE, multiplyTiles, TILE, transposeTiles } from './tiles'

/** Rows of tiles that are swept together: few enough for the processor to prefetch each. */
const BAND: usize = 16

export function diagonalOffset(block: usize): usize {
  return block * (stride + TILE)
}

/** Tiles that hold nodes; the root alone may fill one more. */
function nodeTiles(): usize {
  return (size + 3) / 4
}

/** Blocks that share one sweep over the rest of the matrix. A small matrix stays in the cache, and is one panel. */
export function panelWidth(): usize {
  return tileCount > 32 ? 8 : 32
}

/** Adds to the arcs that leave and enter a block the paths through blocks `first` to `end` − 1. */
function addPaths(block: usize, first: usize, end: usize, target: usize, left: usize, right: usize): void {
  if (first == end) return
  const strip = target + diagonalOffset(block)
  const corner = first * stride + block * TILE
  const depth = i32(end - first)
  multiplyTiles(strip, left + entering + corner, stride, right + corner, stride, depth, nodeTiles() - block)
  const rows = right + entering + corner + TILE
  multiplyTiles(strip + entering + TILE, left + corner, stride, rows, stride, depth, tileCount - block - 1)
}

/** Adds to each block of a panel the paths through the panels removed before it. */
export function addEarlierPanels(first: usize, end: usize, target: usize, left: usize, right: usize): void {
  for (let band: usize = 0; band < first; band += BAND) {
    for (let block = first; block < end; block++)
      addPaths(block, band, min(first, band + BAND), target, left, right)
  }
}

/** The same for one block, through the earlier blocks of the panel that begins at `first`. */
export function addEarlierBlocks(block: usize, first: usize, target: usize, left: usize, right: usize): void {
  const strip = target + diagonalOffset(block)
  addPaths(block, first, block, target, left, right)
  transposeTiles(strip + entering, TILE, strip, TILE, 1)
}

/** The same for one node, through the earlier nodes of its own block. */
export function addEarlierNodes(node: usize, target: usize, left: usize, right: usize): void {
  const corner = diagonalOffset(node / 4)
  const count = tileCount - node / 4
  const place = node % 4
  const line = target + corner + place * LINE
  for (let earlier = corner; earlier < corner + place * LINE; earlier += LINE) {
    addLine(line, load<Real>(left + entering + earlier + place * CELL), right + earlier, count)
    addLine(line + entering, load<Real>(left + earlier + place * CELL), right + entering + earlier, count)
  }
}

/** Adds to a block's strip, from column `left` to before `right`, its shares of rows `top` to before `bottom`. */
function addShares(
  strip: usize,
  shares: usize,
  matrix: usize,
  top: usize,
  bottom: usize,
  left: usize,
  right: usize,
): void {
  if (top >= bottom || left >= right) return
  transposeTiles(spareStrip, TILE, shares + top * TILE, TILE, bottom - top)
  const rows = matrix + top * stride + left * TILE
  multiplyTiles(strip + left * TILE, spareStrip, TILE, rows, stride, i32(bottom - top), right - left)
}

/** Carries a rectangle of the gradient, and of its transpose, back to the arcs that leave and enter a block. */
function carryBack(
  block: usize,
  top: usize,
  bottom: usize,
  left: usize,
  right: usize,
  target: usize,
  factors: usize,
  gradient: usize,
): void {
  const nodes = nodeTiles()
  if (block >= nodes) return
  const strip = target + block * stride
  const shares = factors + block * stride
  addShares(strip, shares + entering, gradient, top, bottom, left, min(right, nodes))
  addShares(strip + entering, shares, gradient + entering, top, min(bottom, nodes), left, right)
}

/** Carries the gradient among the panels removed later back to each block of this one. */
export function addLaterPanels(
  first: usize,
  end: usize,
  target: usize,
  factors: usize,
  gradient: usize,
): void {
  for (let band = end; band < tileCount; band += BAND) {
    for (let block = first; block < end; block++) {
      carryBack(block, band, min(tileCount, band + BAND), end, tileCount, target, factors, gradient)
    }
  }
}

/** The same for one block, from the rows and columns of the later blocks of the panel that stops at `end`. */
export function addLaterBlocks(
  block: usize,
  end: usize,
  target: usize,
  factors: usize,
  gradient: usize,
): void {
  carryBack(block, block + 1, end, block + 1, tileCount, target, factors, gradient)
  carryBack(block, end, tileCount, block + 1, end, target, factors, gradient)
}

function addLaterLines(node: usize, target: usize, shares: usize, along: usize, across: usize): void {
  const corner = diagonalOffset(node / 4)
  const count = tileCount - node / 4
  const line = corner + (node % 4) * LINE
  for (let later = (node % 4) + 1; later < 4; later++) {
    const cell = line + later * CELL
    const other = corner + later * LINE
    const dot = addAndDot(
      target + line,
      load<Real>(shares + cell),
      along + other,
      shares + line,
      across + other,
      count,
    )
    store<Real>(target + cell, load<Real>(target + cell) + dot)
  }
}

/** The same for one node, from the later nodes of its own block; the entering arcs are now a line. */
export function addLaterNodes(node: usize, target: usize, factors: usize, gradient: usize): void {
  addLaterLines(node, target, factors + entering, gradient, gradient + entering)
  addLaterLines(node, target + entering, factors, gradient + entering, gradient)
}
