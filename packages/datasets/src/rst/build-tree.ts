import type { RstNode, RstTree } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'

/** A node as a file gives it: `place` says where, for error messages. */
export interface DraftNode extends RstNode {
  place: string
}

/** Something that names its parent by id; a root names ''. */
export interface Link {
  id: string
  parent: string
  place: string
}

/** The index of each element's parent, or -1. Refuses repeated ids, unknown parents and cycles. */
export function resolveParents(elements: Link[]): number[] {
  const indexOf = new Map<string, number>()
  for (const [index, { id, place }] of elements.entries()) {
    if (!id) throw new FileError(place, 'has no id')
    if (indexOf.has(id)) throw new FileError(place, `the id "${id}" is used twice`)
    indexOf.set(id, index)
  }
  const parents = elements.map(({ parent, place }) => {
    const index = parent ? indexOf.get(parent) : -1
    if (index === undefined) throw new FileError(place, `unknown parent "${parent}"`)
    return index
  })
  const looped = findCycle(parents)
  if (looped !== undefined) {
    throw new FileError(elements[looped].place, `a cycle: "${elements[looped].id}" is its own ancestor`)
  }
  return parents
}

/** The first node, if any, whose chain of parents never ends. */
function findCycle(parents: number[]): number | undefined {
  const visitor = new Int32Array(parents.length).fill(-1)
  for (let first = 0; first < parents.length; first++) {
    let node = first
    for (; node >= 0 && visitor[node] < 0; node = parents[node]) visitor[node] = first
    if (node >= 0 && visitor[node] === first) return node
  }
  return undefined
}

/**
 * Gives every format the same tree: inner nodes that hold no EDU go, and one with a single child gives way
 * to that child. `drafts` has no cycle, and starts with one leaf for each EDU.
 */
export function buildTree(edus: string[], drafts: DraftNode[]): RstTree {
  const childCounts = new Int32Array(drafts.length)
  const hasNucleus = new Uint8Array(drafts.length)
  for (let leaf = 0; leaf < edus.length; leaf++) {
    for (let { parent, nuclearity } = drafts[leaf]; parent >= 0; { parent, nuclearity } = drafts[parent]) {
      if (nuclearity === 'nucleus') hasNucleus[parent] = 1
      if (childCounts[parent]++ > 0) break
    }
  }
  const barren = drafts.find((_, node) => childCounts[node] > 0 && !hasNucleus[node])
  if (barren) throw new FileError(barren.place, 'this node has satellites but no nucleus')

  const kept = [...drafts.keys()].filter((node) => node < edus.length || childCounts[node] > 1)
  const newIndex = new Map(kept.map((node, index) => [node, index]))
  const nodes = kept.map((node): RstNode => {
    let top = drafts[node]
    while (top.parent >= 0 && !newIndex.has(top.parent)) top = drafts[top.parent]
    const parent = newIndex.get(top.parent)
    return parent === undefined
      ? { parent: -1, nuclearity: 'nucleus', relation: 'span' }
      : { parent, nuclearity: top.nuclearity, relation: top.relation }
  })
  return { edus: edus.map((text) => text.trim().replace(/\s+/g, ' ')), nodes }
}
