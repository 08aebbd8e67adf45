export let size: i32 = 0
/** Bytes to a column: a value for the root and each head, in whole vectors. */
export let columnBytes: usize = 0

// Arrays of float64. `scores` is laid out as `Graph` has it, with one more row, of -Infinity.
export let scores: usize = 0
export let columns: usize = 0
export let bestScores: usize = 0
export let bestHeads: usize = 0
export let offsets: usize = 0
export let scales: usize = 0

// Arrays of int32, named as in src/groups.ts and src/best-tree.ts.
export let groupOf: usize = 0
export let nextMember: usize = 0
export let memberCount: usize = 0
export let states: usize = 0
export let path: usize = 0
export let setOf: usize = 0
export let entryHeads: usize = 0
export let entryNodes: usize = 0
export let enclosingSets: usize = 0
export let heads: usize = 0

let top: usize = 0

function reserve(bytes: usize): usize {
  const start = top
  top += (bytes + 31) & ~15
  return start
}

/** Lays memory out for graphs of `nodes` nodes, and returns how many bytes that takes. */
export function arrange(nodes: i32): usize {
  size = nodes
  columnBytes = ((nodes + 2) & ~1) * 8
  top = 0
  scores = reserve((nodes + 2) * nodes * 8)
  bestScores = reserve(nodes * 8)
  bestHeads = reserve(nodes * 8)
  offsets = reserve(nodes * 8)
  scales = reserve(nodes * 8)
  groupOf = reserve(nodes * 4)
  nextMember = reserve(nodes * 4)
  memberCount = reserve(nodes * 4)
  states = reserve(nodes * 4)
  path = reserve(nodes * 4)
  setOf = reserve(nodes * 4)
  entryHeads = reserve(nodes * 8)
  entryNodes = reserve(nodes * 8)
  enclosingSets = reserve(nodes * 8)
  heads = reserve(nodes * 4)
  columns = reserve(nodes * columnBytes)
  return top
}

export function int(array: usize, index: i32): i32 {
  return load<i32>(array + index * 4)
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + index * 4, value)
}

export function real(array: usize, index: i32): f64 {
  return load<f64>(array + index * 8)
}

export function setReal(array: usize, index: i32, value: f64): void {
  store<f64>(array + index * 8, value)
}
