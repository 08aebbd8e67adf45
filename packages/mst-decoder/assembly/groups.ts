// src/groups.ts in plain float64. A group's column holds what each outside head's best arc into it is worth. Its scale
// bounds all that went into its offsets, and so their rounding: a choice that is closer than that is given up.
import {
  columnBytes,
  columns,
  groupOf,
  int,
  memberCount,
  nextMember,
  offsets,
  real,
  scales,
  scores,
  setInt,
  setReal,
  size,
} from './layout'

/** No head or node exists, or the best is in doubt. */
export const NONE = -2
export let inDoubt = false

/** Several times the relative error that one join adds. */
const ROUNDING: f64 = 1.0 / f64(i64(1) << 48)
/** Offsets below this cannot make any finite score overflow. */
const LARGEST_SCALE: f64 = 1e280

export function separate(): void {
  inDoubt = false
  for (let node = 0; node < size; node++) {
    setInt(groupOf, node, node)
    setInt(nextMember, node, -1)
    setInt(memberCount, node, 1)
    setReal(offsets, node, 0)
    setReal(scales, node, 0)
  }
}

function scoreOf(head: i32, node: i32): f64 {
  return real(scores, (head + 1) * size + node)
}

function isClear(group: i32, best: f64, second: f64): bool {
  const scale = real(scales, group)
  inDoubt = !(
    scale < LARGEST_SCALE && best - second > ROUNDING * f64(int(memberCount, group)) * (scale + abs(best))
  )
  return !inDoubt
}

/** The outside head with the best arc into a group of several nodes; with `rootLast`, the root only if no other. */
export function bestHead(group: i32, rootLast: bool): i32 {
  const column = columns + group * columnBytes
  const root = load<f64>(column)
  if (rootLast) store<f64>(column, -Infinity)
  let best = f64x2.splat(-Infinity)
  let second = best
  let places = i64x2.splat(0)
  for (let at = column, end = column + columnBytes; at < end; at += 16) {
    const worth = v128.load(at)
    places = v128.bitselect(i32x4.splat(i32(at - column)), places, f64x2.gt(worth, best))
    second = f64x2.pmax(second, f64x2.pmin(best, worth))
    best = f64x2.pmax(best, worth)
  }
  store<f64>(column, root)
  const crossed = v128.shuffle<f64>(best, best, 1, 0)
  second = f64x2.pmax(f64x2.pmax(second, v128.shuffle<f64>(second, second, 1, 0)), f64x2.pmin(best, crossed))
  const top = f64x2.extract_lane(f64x2.pmax(best, crossed), 0)
  if (top == -Infinity) {
    inDoubt = !(real(scales, group) < LARGEST_SCALE)
    return root > -Infinity && !inDoubt ? -1 : NONE
  }
  const isEven = f64x2.extract_lane(best, 0) == top
  const place = select(i32x4.extract_lane(places, 0), i32x4.extract_lane(places, 2) + 8, isEven)
  return isClear(group, top, f64x2.extract_lane(second, 0)) ? (place >> 3) - 1 : NONE
}

/** The member that the best arc from `head` reaches. */
export function entryNode(group: i32, head: i32): i32 {
  let node = NONE
  let best = f64x2.splat(-Infinity)
  let second = best
  for (let member = group; member >= 0; member = int(nextMember, member)) {
    const worth = f64x2.splat(scoreOf(head, member) - real(offsets, member))
    node = select(member, node, v128.any_true(f64x2.gt(worth, best)))
    second = f64x2.pmax(second, f64x2.pmin(best, worth))
    best = f64x2.pmax(best, worth)
  }
  return isClear(group, f64x2.extract_lane(best, 0), f64x2.extract_lane(second, 0)) ? node : NONE
}

/** Two rows of a node's own column in the scores. */
function gather(cell: usize, rowBytes: usize): v128 {
  return v128.load64_lane(cell + rowBytes, v128.load64_zero(cell), 1)
}

function mergeColumn(group: i32, base: i32, shift: f64): void {
  const start = columns + base * columnBytes
  const end = start + columnBytes
  const rowBytes: usize = size * 8
  const shifts = f64x2.splat(shift)
  if (int(memberCount, base) == 1) {
    for (let at = start, cell = scores + base * 8; at < end; at += 16, cell += 2 * rowBytes) {
      v128.store(at, inline.always(gather(cell, rowBytes)))
    }
  }
  if (int(memberCount, group) == 1) {
    for (let at = start, cell = scores + group * 8; at < end; at += 16, cell += 2 * rowBytes) {
      v128.store(at, f64x2.pmax(v128.load(at), f64x2.sub(inline.always(gather(cell, rowBytes)), shifts)))
    }
    return
  }
  for (let at = start, cell = columns + group * columnBytes; at < end; at += 16, cell += 16) {
    v128.store(at, f64x2.pmax(v128.load(at), f64x2.sub(v128.load(cell), shifts)))
  }
}

export function join(group: i32, head: i32, node: i32, base: i32, baseHead: i32, baseNode: i32): void {
  const score = scoreOf(head, node)
  const baseScore = scoreOf(baseHead, baseNode)
  const shift = score - real(offsets, node) - (baseScore - real(offsets, baseNode))
  setReal(scales, base, real(scales, base) + 2 * real(scales, group) + abs(score) + abs(baseScore))
  mergeColumn(group, base, shift)
  let last = group
  for (let member = group; member >= 0; member = int(nextMember, member)) {
    setReal(offsets, member, real(offsets, member) + shift)
    setInt(groupOf, member, base)
    last = member
  }
  setInt(nextMember, last, int(nextMember, base))
  setInt(nextMember, base, group)
  setInt(memberCount, base, int(memberCount, base) + int(memberCount, group))
}

/** Once a cycle is joined, none of its members is an outside head. */
export function dropMembers(group: i32): void {
  const column = columns + group * columnBytes
  for (let member = group; member >= 0; member = int(nextMember, member))
    setReal(column, member + 1, -Infinity)
}
