import type { Unit } from '@sumo/selection'
import { fold } from '../folding'
import type { Forest } from '../forest'
import { layOut, sizeStyle } from '../layout'
import { renderEdge, renderNode, unitsWithNodes } from '../nodes'
import { shadeOf } from './document'

const MOST_BARS = 160

/** The final tree, drawn as in Figure 1 of Liu et al. 2019: numbered nodes, and the summary's in blue. */
export function renderForest(
  units: Unit[],
  forests: Forest[],
  scaled: number[],
  labelled: boolean,
  prominent?: number[],
): string {
  const drawn = unitsWithNodes(
    forests.map(({ heads }) => heads),
    units.map(({ selected }) => selected),
  )
  const { forest, shown, labels } = fold(forests[forests.length - 1], drawn, prominent)
  const layout = layOut(forest, shown, labelled)
  let edges = ''
  let nodes = ''
  units.forEach(({ selected, relation, head }, unit) => {
    if (!shown[unit]) return
    const look = selected ? 'selected' : `shade-${shadeOf(scaled[unit])}`
    edges += renderEdge(unit, layout)
    nodes += renderNode(unit, layout, look, head >= 0 ? relation : '', prominent && labels[unit])
  })
  const size = `viewBox="0 0 ${layout.width} ${layout.height}" style="${sizeStyle(layout, labelled)}"`
  return `<svg class="forest" aria-hidden="true" ${size}>${edges}${nodes}</svg>`
}

/** Scores from the first unit to the last. In a long document each bar is the best unit of a stretch. */
export function renderProfile(units: Unit[], scaled: number[]): string {
  const stretch = Math.ceil(units.length / MOST_BARS)
  const worth = (unit: number): number => scaled[unit] + (units[unit].selected ? 2 : 0)
  let bars = ''
  for (let first = 0; first < units.length; first += stretch) {
    let best = first
    for (let unit = first; unit < Math.min(units.length, first + stretch); unit++)
      if (worth(unit) > worth(best)) best = unit
    const look = units[best].selected ? 'bar selected' : 'bar'
    bars += `<i class="${look}" data-unit="${best}" style="--height:${Math.round(6 + 94 * scaled[best])}%"></i>`
  }
  return `<div class="profile" aria-hidden="true">${bars}</div>
<p class="axis" aria-hidden="true"><span>Start</span><span>Score by position</span><span>End</span></p>`
}
