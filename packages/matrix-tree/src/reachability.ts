import type { Graph } from './graph'

/** Whether the allowed arcs and roots span a tree, in O(n²). */
export function hasTree({ size, singleRoot, scores }: Graph): boolean {
  const reached = new Uint8Array(size)
  const spreadFrom = (start: number): void => {
    reached[start] = 1
    for (const queue = [start]; queue.length > 0;) {
      const row = size * (queue.pop() as number)
      for (let node = 0; node < size; node++) {
        if (reached[node] || scores[row + node] === -Infinity) continue
        reached[node] = 1
        queue.push(node)
      }
    }
  }
  let lastRoot = -1
  for (let node = 0; node < size; node++) {
    if (reached[node] || scores[size * size + node] === -Infinity) continue
    spreadFrom(node)
    lastRoot = node
  }
  // If any root reaches every node, then so does the last one that the earlier ones did not reach.
  if (singleRoot && lastRoot >= 0) {
    reached.fill(0)
    spreadFrom(lastRoot)
  }
  return !reached.includes(0)
}
