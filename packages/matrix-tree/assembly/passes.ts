// Elimination, its reverse pass and the derivative of both, four nodes to a block.
// src/kernel/plain-kernel.ts computes the same, one node at a time.
import {
  columnOffset,
  columnSums,
  entering,
  factors,
  factorSlopes,
  gradient,
  gradientSlopes,
  pivots,
  pivotSlopes,
  rowOffset,
  size,
  stride,
  tileCount,
  weights,
} from './layout'
import {
  addEarlierBlocks,
  addEarlierNodes,
  addEarlierPanels,
  addLaterBlocks,
  addLaterNodes,
  addLaterPanels,
  diagonalOffset,
  panelWidth,
} from './products'
import { loadWeights, loadWeightSlopes, storeMarginals, storeTangents } from './tables'
import {
  CELL,
  addLine,
  clearTiles,
  dotLines,
  LINE,
  rescaleLine,
  sumLine,
  TILE,
  transposeTiles,
} from './tiles'

/** Where a node's line begins, at its own block. */
function lineOffset(node: usize): usize {
  return diagonalOffset(node / 4) + (node % 4) * LINE
}

function lineLength(node: usize): usize {
  return tileCount - node / 4
}

function rootCell(pair: usize, node: usize): usize {
  return pair + entering + rowOffset(node) + columnOffset(size)
}

/** A single root stays out of every pivot but the final one. */
function skipsRoot(node: usize, singleRoot: bool): bool {
  return singleRoot && node + 1 < size
}

function panelStart(block: usize): usize {
  return block & ~(panelWidth() - 1)
}

function panelEnd(block: usize): usize {
  return min(tileCount, panelStart(block) + panelWidth())
}

/** Copies each block's column of tiles, from the diagonal down, into the lines of its entering arcs. */
function openPanel(pair: usize, first: usize): void {
  for (let block = first, end = panelEnd(first); block < end; block++) {
    const corner = pair + diagonalOffset(block)
    transposeTiles(corner + entering, TILE, corner, stride, tileCount - block)
  }
}

/** Drops from a node's lines the loop and the nodes already removed, and returns the sum for its pivot. */
function closeLines(pair: usize, node: usize, singleRoot: bool): Real {
  const line = pair + lineOffset(node)
  for (let cell = line; cell <= line + (node % 4) * CELL; cell += CELL) {
    store<Real>(cell, 0)
    store<Real>(cell + entering, 0)
  }
  const cell = rootCell(pair, node)
  const root = load<Real>(cell)
  if (skipsRoot(node, singleRoot)) store<Real>(cell, 0)
  const sum = sumLine(line + entering, lineLength(node))
  store<Real>(cell, root)
  return sum
}

export function eliminate(singleRoot: bool, leastTreeChance: f64, leastWeight: Real): bool {
  loadWeights(leastWeight)
  let treeChance: f64 = 1
  for (let block: usize = 0; block < tileCount; block++) {
    const first = panelStart(block)
    if (block == first) {
      openPanel(factors, first)
      addEarlierPanels(first, panelEnd(first), factors, factors, factors)
    }
    addEarlierBlocks(block, first, factors, factors, factors)
    for (let node = block * 4; node < min(size, block * 4 + 4); node++) {
      addEarlierNodes(node, factors, factors, factors)
      const pivot = closeLines(factors, node, singleRoot)
      const root: Real = skipsRoot(node, singleRoot) ? 0 : load<Real>(weights + (size * size + node) * CELL)
      treeChance *= pivot / (load<Real>(columnSums + node * CELL) + root)
      if (!(treeChance > leastTreeChance)) return false
      store<Real>(pivots + node * CELL, pivot)
      rescaleLine(factors + entering + lineOffset(node), 0, 1 / pivot, lineLength(node))
    }
  }
  return true
}

function differentiateElimination(singleRoot: bool): void {
  loadWeightSlopes()
  for (let block: usize = 0; block < tileCount; block++) {
    const first = panelStart(block)
    if (block == first) {
      openPanel(factorSlopes, first)
      addEarlierPanels(first, panelEnd(first), factorSlopes, factorSlopes, factors)
      addEarlierPanels(first, panelEnd(first), factorSlopes, factors, factorSlopes)
    }
    addEarlierBlocks(block, first, factorSlopes, factorSlopes, factors)
    addEarlierBlocks(block, first, factorSlopes, factors, factorSlopes)
    for (let node = block * 4; node < min(size, block * 4 + 4); node++) {
      addEarlierNodes(node, factorSlopes, factorSlopes, factors)
      addEarlierNodes(node, factorSlopes, factors, factorSlopes)
      const slope = closeLines(factorSlopes, node, singleRoot)
      const line = entering + lineOffset(node)
      store<Real>(pivotSlopes + node * CELL, slope)
      addLine(factorSlopes + line, -slope, factors + line, lineLength(node))
      rescaleLine(factorSlopes + line, 0, 1 / load<Real>(pivots + node * CELL), lineLength(node))
    }
  }
}

function clearPanel(pair: usize, last: usize): void {
  for (let block = panelStart(last); block <= last; block++) {
    const corner = pair + diagonalOffset(block)
    clearTiles(corner, tileCount - block)
    clearTiles(corner + entering, tileCount - block)
  }
}

/** Adds `rest` for each head in the node's pivot, divides by the pivot, and completes the diagonal tiles. */
function finishNode(pair: usize, node: usize, rest: Real, singleRoot: bool): void {
  const inverse: Real = 1 / load<Real>(pivots + node * CELL)
  const place = node % 4
  const line = pair + lineOffset(node)
  const cell = rootCell(pair, node)
  const root = load<Real>(cell)
  rescaleLine(line + entering, rest, inverse, lineLength(node))
  if (skipsRoot(node, singleRoot)) store<Real>(cell, root * inverse)
  for (let padding = (size % 4) + 1; padding < 4; padding++)
    store<Real>(cell + (padding - (size % 4)) * CELL, 0)
  for (let earlier: usize = 0; earlier <= place; earlier++) store<Real>(line + entering + earlier * CELL, 0)
  for (let later = place + 1; later < 4; later++) {
    const mirror = pair + diagonalOffset(node / 4) + later * LINE + place * CELL
    store<Real>(mirror, load<Real>(line + entering + later * CELL))
    store<Real>(mirror + entering, load<Real>(line + later * CELL))
  }
}

/** Copies a block's lines below the diagonals, so that each matrix of the pair is the other's transpose. */
function closeBlock(pair: usize, block: usize): void {
  const corner = pair + diagonalOffset(block)
  transposeTiles(corner + stride, stride, corner + entering + TILE, TILE, tileCount - block - 1)
  transposeTiles(corner + entering + stride, stride, corner + TILE, TILE, tileCount - block - 1)
}

export function reverse(singleRoot: bool): void {
  for (let block = tileCount; block-- > 0;) {
    const end = panelEnd(block)
    if (block + 1 == end) {
      clearPanel(gradient, block)
      addLaterPanels(panelStart(block), end, gradient, factors, gradient)
    }
    addLaterBlocks(block, end, gradient, factors, gradient)
    for (let node = min(size, block * 4 + 4); node-- > block * 4;) {
      addLaterNodes(node, gradient, factors, gradient)
      const line = lineOffset(node)
      finishNode(gradient, node, 1 - dotLines(gradient + line, factors + line, lineLength(node)), singleRoot)
    }
    closeBlock(gradient, block)
  }
  storeMarginals()
}

export function differentiate(singleRoot: bool): void {
  differentiateElimination(singleRoot)
  for (let block = tileCount; block-- > 0;) {
    const end = panelEnd(block)
    if (block + 1 == end) {
      clearPanel(gradientSlopes, block)
      addLaterPanels(panelStart(block), end, gradientSlopes, factorSlopes, gradient)
      addLaterPanels(panelStart(block), end, gradientSlopes, factors, gradientSlopes)
    }
    addLaterBlocks(block, end, gradientSlopes, factorSlopes, gradient)
    addLaterBlocks(block, end, gradientSlopes, factors, gradientSlopes)
    for (let node = min(size, block * 4 + 4); node-- > block * 4;) {
      addLaterNodes(node, gradientSlopes, factorSlopes, gradient)
      addLaterNodes(node, gradientSlopes, factors, gradientSlopes)
      const line = lineOffset(node)
      const count = lineLength(node)
      const leaving =
        dotLines(gradientSlopes + line, factors + line, count) +
        dotLines(gradient + line, factorSlopes + line, count)
      addLine(
        gradientSlopes + entering + line,
        -load<Real>(pivotSlopes + node * CELL),
        gradient + entering + line,
        count,
      )
      finishNode(gradientSlopes, node, -leaving, singleRoot)
    }
    closeBlock(gradientSlopes, block)
  }
  storeTangents()
}
