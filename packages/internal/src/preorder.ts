/** A forest laid out depth first: the subtree of `node` is `order[positions[node]]` and the next `sizes[node] - 1`. */
export interface Preorder {
  order: Int32Array
  positions: Int32Array
  sizes: Int32Array
}

/** Lays out heads that passed `checkHeads`, with roots and siblings in rising order. O(n), without recursion. */
export function preorder(heads: ArrayLike<number>): Preorder {
  const count = heads.length
  const firstChild = new Int32Array(count + 1).fill(-1)
  const nextSibling = new Int32Array(count)
  for (let node = count - 1; node >= 0; node--) {
    nextSibling[node] = firstChild[heads[node] + 1]
    firstChild[heads[node] + 1] = node
  }
  const order = new Int32Array(count)
  const positions = new Int32Array(count)
  const sizes = new Int32Array(count)
  for (let visited = 0, node = firstChild[0]; node >= 0;) {
    positions[node] = visited
    order[visited++] = node
    let next = firstChild[node + 1]
    for (; next < 0 && node >= 0; node = heads[node]) {
      sizes[node] = visited - positions[node]
      next = nextSibling[node]
    }
    node = next
  }
  return { order, positions, sizes }
}
