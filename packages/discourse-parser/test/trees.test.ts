import { promotionScores, SCHEMES, toDependencies, toSentenceTree, type Scheme } from '@sumo/discourse-parser'
import { depths, isProjective } from '@sumo/mst-decoder'
import type { RstNode, RstTree } from '@sumo/text'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

type Sketch = { role: 'N' | 'S'; children?: Sketch[] }
const N = (...children: Sketch[]): Sketch => ({ role: 'N', children })
const S = (...children: Sketch[]): Sketch => ({ role: 'S', children })

/** A satellite's relation names its first EDU, and that of one of several nuclei is `list`. */
function treeOf(root: Sketch): RstTree {
  const leaves: [Sketch, Sketch | undefined, number][] = []
  const inner: typeof leaves = []
  const walk = (node: Sketch, parent?: Sketch) => {
    ;(node.children?.length ? inner : leaves).push([node, parent, leaves.length])
    node.children?.forEach((child) => walk(child, node))
  }
  walk(root)
  const all = [...leaves, ...inner]
  const nodes = all.map(([{ role }, parent, first]): RstNode => ({
    parent: all.findIndex(([node]) => node === parent),
    nuclearity: role === 'N' ? 'nucleus' : 'satellite',
    relation:
      role === 'S'
        ? `from${first}`
        : parent && parent.children!.filter((child) => child.role === 'N').length > 1
          ? 'list'
          : 'span',
  }))
  return { edus: leaves.map((_, edu) => `e${edu}`), nodes }
}

const EXAMPLE = treeOf(N(N(N(), S(N(), N(), N(S(), N()))), N()))

const sketches = (depth: number): fc.Arbitrary<Sketch> =>
  fc
    .tuple(fc.boolean(), depth === 0 ? fc.constant([]) : fc.array(sketches(depth - 1), { maxLength: 4 }))
    .map(([isNucleus, children]) => ({
      role: isNucleus ? 'N' : 'S',
      children: children.every(({ role }) => role === 'S')
        ? children.map((child, index) => (index === 0 ? { ...child, role: 'N' } : child))
        : children,
    }))
const trees = sketches(3).map((sketch) => treeOf({ ...sketch, role: 'N' }))
const holds = (check: (tree: RstTree) => void) =>
  fc.assert(
    fc.property(trees, (tree) => void check(tree)),
    { seed: 1, numRuns: 150 },
  )

/** The definitions, word for word, climbing from each EDU. */
function byDefinition({ edus, nodes }: RstTree, scheme: Scheme): number[] {
  const nucleiOf = (node: number) =>
    [...nodes.keys()]
      .filter((child) => nodes[child].parent === node && nodes[child].nuclearity === 'nucleus')
      .sort((a, b) => headOf(a) - headOf(b))
  const headOf = (node: number): number => (node < edus.length ? node : headOf(nucleiOf(node)[0]))
  const heads = edus.map((_, edu) => {
    let node = edu
    const goesOn = () =>
      scheme.startsWith('hirao') ? nodes[node].nuclearity === 'nucleus' : headOf(nodes[node].parent) === edu
    while (nodes[node].parent >= 0 && goesOn()) node = nodes[node].parent
    if (nodes[node].parent < 0) return -1
    const nuclei = nucleiOf(nodes[node].parent)
    return headOf(
      scheme === 'chain' && nuclei.includes(node) ? nuclei[nuclei.indexOf(node) - 1] : nodes[node].parent,
    )
  })
  return heads.map((head, edu) =>
    scheme === 'hirao' && head < 0 && edu > heads.indexOf(-1) ? heads.indexOf(-1) : head,
  )
}

describe('toDependencies', () => {
  it.each([
    ['hirao', [-1, 0, 0, 4, 0, 0], 'root from1 from1 from3 from1 list'],
    ['hirao-multiroot', [-1, 0, 0, 4, 0, -1], 'root from1 from1 from3 from1 root'],
    ['li', [-1, 0, 1, 4, 1, 0], 'root from1 list from3 list list'],
    ['chain', [-1, 0, 1, 4, 2, 0], 'root from1 list from3 list list'],
  ] as const)('converts by %s', (scheme, heads, relations) => {
    const multinuclear = relations.split(' ').map((relation) => relation === 'list')
    expect(toDependencies(EXAMPLE, scheme)).toEqual({ heads, relations: relations.split(' '), multinuclear })
  })

  it.each(SCHEMES)('follows the definition of %s on any tree', (scheme) => {
    holds((tree) => expect(toDependencies(tree, scheme).heads).toEqual(byDefinition(tree, scheme)))
  })

  it('gives projective trees by li', () =>
    holds((tree) => expect(isProjective(toDependencies(tree, 'li').heads)).toBe(true)))

  it('refuses an unknown scheme, a cycle, and a node without a nucleus', () => {
    expect(() => toDependencies(EXAMPLE, 'marcu' as Scheme)).toThrow(
      'scheme must be one of hirao, hirao-multiroot, li, chain',
    )
    const looped = {
      ...EXAMPLE,
      nodes: EXAMPLE.nodes.map((node) => (node.parent < 0 ? { ...node, parent: 7 } : node)),
    }
    expect(() => toDependencies(looped)).toThrow(/cycle|ancestor/)
    expect(() => toDependencies(treeOf(N(S(), S())))).toThrow('node 2 has no nucleus')
  })
})

describe('toSentenceTree', () => {
  it("follows each sentence's EDU nearest the root", () => {
    expect(toSentenceTree(toDependencies(EXAMPLE, 'li'), [0, 1, 1, 2, 2, 3])).toMatchObject({
      heads: [-1, 0, 1, 0],
      relations: ['root', 'from1', 'list', 'list'],
    })
  })

  it('gives a tree with one root, however sentences cut across the structure', () => {
    holds((tree) => {
      for (const size of [1, 2, 3]) {
        const { heads } = toSentenceTree(
          toDependencies(tree),
          tree.edus.map((_, edu) => Math.floor(edu / size)),
        )
        expect(depths(heads).filter((depth) => depth === 1)).toHaveLength(1)
      }
    })
  })
})

it('scores an EDU by the highest node that promotes it', () => {
  expect(promotionScores(EXAMPLE)).toEqual([5, 3, 3, 1, 3, 5])
})
