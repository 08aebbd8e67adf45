// The search of src/best-tree.ts, which explains it. Unless it gives up, it makes the same choices.
import { bestHead, dropMembers, entryNode, inDoubt, join, NONE, separate } from './groups'
import {
  bestHeads,
  bestScores,
  enclosingSets,
  entryHeads,
  entryNodes,
  groupOf,
  heads,
  int,
  memberCount,
  path,
  real,
  scores,
  setInt,
  setOf,
  setReal,
  size,
  states,
} from './layout'

const UNSEEN = 0
const ON_PATH = 1
const ROOTED = 2

let setCount = 0

/** False if there is no tree, or if rounding left a choice in doubt. */
export function search(singleRoot: bool): bool {
  const wouldBeRoots = findBestHeads()
  if (!singleRoot || wouldBeRoots == 1) {
    if (contract(false, singleRoot ? 1 : size)) return expand()
    if (inDoubt) return false
  }
  return singleRoot && contract(true, 1) && expand()
}

function findBestHeads(): i32 {
  const rowBytes: usize = size * 8
  const toHeads = bestHeads - bestScores
  for (let node = 0; node < size; node++) {
    setReal(bestScores, node, -Infinity)
    setInt(bestHeads, 2 * node, NONE)
    setReal(scores, (size + 1) * size + node, -Infinity)
  }
  // Two rows at a time; the last may be the row of -Infinity.
  for (let head = 0; head < size; head += 2) {
    const upperHead = i32x4.splat(head)
    let cell = scores + (head + 1) * rowBytes
    for (let at = bestScores, end = at + rowBytes; at < end; at += 16, cell += 16) {
      const upper = v128.load(cell)
      const lower = v128.load(cell + rowBytes)
      const score = f64x2.pmax(upper, lower)
      const best = v128.load(at)
      const chosen = i32x4.sub(upperHead, f64x2.gt(lower, upper))
      v128.store(at + toHeads, v128.bitselect(chosen, v128.load(at + toHeads), f64x2.gt(score, best)))
      v128.store(at, f64x2.pmax(best, score))
    }
  }
  let count = 0
  for (let node = 0; node < size; node++) count += i32(real(scores, node) >= real(bestScores, node))
  return count
}

function headOfNode(node: i32, rootLast: bool): i32 {
  const best = real(bestScores, node)
  const root = real(scores, node)
  return root > -Infinity && (rootLast ? best == -Infinity : root >= best) ? -1 : int(bestHeads, 2 * node)
}

function contract(rootLast: bool, maxRoots: i32): bool {
  separate()
  for (let node = 0; node < size; node++) {
    setInt(states, node, UNSEEN)
    setInt(setOf, node, node)
  }
  setCount = size
  for (let start = 0, roots = 0; start < size; start++) {
    if (int(states, start) != UNSEEN) continue
    let length = 0
    for (let group = start; ;) {
      setInt(states, group, ON_PATH)
      setInt(path, length++, group)
      const isNode = int(memberCount, group) == 1
      const head = isNode ? headOfNode(group, rootLast) : bestHead(group, rootLast)
      if (head == NONE || (head == -1 && ++roots > maxRoots)) return false
      const node = isNode ? group : entryNode(group, head)
      if (node == NONE) return false
      setInt(entryHeads, int(setOf, group), head)
      setInt(entryNodes, int(setOf, group), node)
      if (head == -1) break
      group = int(groupOf, head)
      if (int(states, group) == ROOTED) break
      if (int(states, group) == UNSEEN) continue
      const end = length
      while (int(path, --length) != group);
      group = contractCycle(length, end)
    }
    while (length > 0) setInt(states, int(path, --length), ROOTED)
  }
  return true
}

function contractCycle(start: i32, end: i32): i32 {
  let base = int(path, start)
  for (let index = start + 1; index < end; index++) {
    if (int(memberCount, int(path, index)) > int(memberCount, base)) base = int(path, index)
  }
  const baseHead = int(entryHeads, int(setOf, base))
  const baseNode = int(entryNodes, int(setOf, base))
  for (let index = start; index < end; index++) {
    const group = int(path, index)
    const set = int(setOf, group)
    setInt(enclosingSets, set, setCount)
    if (group != base) join(group, int(entryHeads, set), int(entryNodes, set), base, baseHead, baseNode)
  }
  dropMembers(base)
  setInt(setOf, base, setCount++)
  return base
}

function expand(): bool {
  for (let set = setCount - 1; set >= 0; set--) {
    if (int(entryHeads, set) == NONE) continue
    const node = int(entryNodes, set)
    setInt(heads, node, int(entryHeads, set))
    for (let inner = node; inner != set; inner = int(enclosingSets, inner)) setInt(entryHeads, inner, NONE)
  }
  return true
}
