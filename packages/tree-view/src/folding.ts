// A tree of hundreds of nodes is too wide to read. It is drawn down to its prominent units, and opens where chosen.
import type { Unit } from '@sumo/selection'
import { toForest, type Forest } from './forest'

const MOST_UNFOLDED = 120
const PROMINENT = 30

/** The part of a forest that is drawn. */
export interface Folded {
  /** Units that are not shown are bare roots in it. */
  forest: Forest
  shown: boolean[]
  /** For each shown unit, a label such as "+12" if units are folded into it. */
  labels: string[]
}

/** The selected units and the best of the others. Nothing for a document whose tree is drawn whole. */
export function prominentUnits(units: Unit[]): number[] | undefined {
  if (units.length <= MOST_UNFOLDED) return undefined
  const ranked = [...units.keys()].sort((a, b) => units[b].score - units[a].score)
  return ranked.filter((unit, rank) => rank < PROMINENT || units[unit].selected)
}

/** Shows the roots, the `wanted` units and all above them; with no `wanted`, every unit that has a node. */
export function fold(forest: Forest, hasNode: boolean[], wanted?: number[]): Folded {
  const { heads, roots, children, covered } = forest
  const shown = hasNode.map((has) => has && wanted === undefined)
  for (const start of [...roots, ...(wanted ?? [])])
    for (let unit = start; hasNode[unit] && !shown[unit]; unit = heads[unit]) shown[unit] = true
  const labels = children.map((below, unit) => {
    const hidden = below.reduce((sum, child) => (shown[child] ? sum : sum + covered[child] + 1), 0)
    return shown[unit] && hidden > 0 ? `+${hidden}` : ''
  })
  return { forest: toForest(heads.map((head, unit) => (shown[unit] ? head : -1))), shown, labels }
}
