import { depths } from '@sumo/mst-decoder'
import type { RstTree } from '@sumo/text'

/** What the conversions need to know about each node of an RST tree. */
export interface Structure {
  /** All nodes, each after its parent. */
  topDown: number[]
  /** A root is at depth 1. */
  depths: Int32Array
  /** In reading order. */
  children: number[][]
  /** The EDU reached by always descending to the leftmost nucleus. */
  headEdus: number[]
  firstEdus: number[]
}

export function describeStructure(caller: string, { edus, nodes }: RstTree): Structure {
  if (!Array.isArray(edus) || !Array.isArray(nodes) || nodes.length < edus.length) {
    throw new TypeError(`${caller}: expected a tree { edus, nodes } with a node for each EDU`)
  }
  const nodeDepths = depths(nodes.map(({ parent }) => parent))
  const topDown = [...nodes.keys()].sort((a, b) => nodeDepths[a] - nodeDepths[b])
  const children = nodes.map((): number[] => [])
  for (const [node, { parent }] of nodes.entries()) children[parent]?.push(node)
  const headEdus = [...nodes.keys()]
  const firstEdus = [...nodes.keys()]
  for (const node of topDown.toReversed()) {
    if (node < edus.length) {
      if (children[node].length > 0)
        throw new RangeError(`${caller}: node ${node} is an EDU, but has children`)
      continue
    }
    children[node].sort((a, b) => firstEdus[a] - firstEdus[b])
    const nucleus = children[node].find((child) => nodes[child].nuclearity === 'nucleus')
    if (nucleus === undefined) throw new RangeError(`${caller}: node ${node} has no nucleus`)
    headEdus[node] = headEdus[nucleus]
    firstEdus[node] = firstEdus[children[node][0]]
  }
  return { topDown, depths: nodeDepths, children, headEdus, firstEdus }
}
