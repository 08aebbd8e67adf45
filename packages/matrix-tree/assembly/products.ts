// The bilinear parts of both passes. Each adds to a pair, so the derivative is two calls: one for each factor.
// Block b is nodes 4b to 4b + 3.
import { entering, spareStrip, stride, tileCount } from './layout'
import { addLine, dotLines, LINE, multiplyTiles, TILE, transposeTiles } from './tiles'

/** Rows of tiles that are worked through together, while the cache holds them. */
const BAND: usize = 16

export function diagonalOffset(block: usize): usize {
  return block * (stride + TILE)
}

function addEarlierRows(block: usize, target: usize, shares: usize, rows: usize): void {
  transposeTiles(spareStrip, TILE, shares + block * TILE, stride, block)
  for (let first: usize = 0; first < block; first += BAND) {
    const depth = min(BAND, block - first)
    for (let at = block * TILE; at < tileCount * TILE; at += TILE) {
      multiplyTiles(
        target + block * stride + at,
        spareStrip + first * TILE,
        rows + first * stride + at,
        stride,
        depth,
      )
    }
  }
}

/** Adds to the arcs that leave and enter a block the paths through the blocks removed before it. */
export function addEarlierBlocks(block: usize, target: usize, left: usize, right: usize): void {
  addEarlierRows(block, target, left + entering, right)
  addEarlierRows(block, target + entering, left, right + entering)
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

/**
 * Carries the gradient of the blocks removed later back to the arcs that leave and enter this one.
 * The entering arcs' tiles are added below the diagonal of the first matrix.
 */
export function addLaterBlocks(block: usize, target: usize, factors: usize, gradient: usize): void {
  const next = block + 1
  const count = tileCount - next
  const strip = block * stride
  transposeTiles(spareStrip, TILE, factors + strip + next * TILE, TILE, count)
  for (let first = next; first < tileCount; first += BAND) {
    const depth = min(BAND, tileCount - first)
    for (let row = first * stride; row < (first + depth) * stride; row += stride) {
      multiplyTiles(target + row + block * TILE, gradient + row + next * TILE, spareStrip, TILE, count)
    }
    const shares = factors + entering + strip + first * TILE
    for (let at = next * TILE; at < tileCount * TILE; at += TILE) {
      multiplyTiles(target + strip + at, shares, gradient + first * stride + at, stride, depth)
    }
  }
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
