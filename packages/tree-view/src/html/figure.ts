import type { Unit } from '@sumo/selection'
import { escapeHtml } from '../escape'
import { fold } from '../folding'
import type { Forest } from '../forest'
import { layOut, NODE_RADIUS, sizeStyle } from '../layout'
import { shadeOf } from './document'

const LONGEST_LABEL = 12
const MOST_BARS = 160

/** A relation such as "elaboration-additional", on up to two short lines above its node. */
function renderRelation(relation: string): string {
  const [first, ...rest] = relation.split(/[-_ ]/)
  const lines = rest.length > 0 ? [first, rest.join('-')] : [first]
  const shorten = (line: string): string =>
    line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL - 1)}…` : line
  const top = lines.length > 1 ? -29 : -23
  return lines
    .map((line, row) => `<text class="relation" y="${top + 10 * row}">${escapeHtml(shorten(line))}</text>`)
    .join('')
}

/** The final tree, drawn as in Figure 1 of Liu et al. 2019: numbered nodes, and the summary's in blue. */
export function renderForest(
  units: Unit[],
  forests: Forest[],
  scaled: number[],
  labelled: boolean,
  prominent?: number[],
): string {
  // A unit that no tree ever touches, such as a heading, would only be a stray dot.
  const drawn = units.map(
    ({ selected }, unit) =>
      selected || forests.some(({ heads, children }) => heads[unit] >= 0 || children[unit].length > 0),
  )
  const { forest, shown, labels } = fold(forests[forests.length - 1], drawn, prominent)
  const layout = layOut(forest, shown, labelled)
  let edges = ''
  let nodes = ''
  units.forEach(({ selected, relation, head }, unit) => {
    if (!drawn[unit]) return
    const look = `${selected ? 'selected' : `shade-${shadeOf(scaled[unit])}`}${unit >= 999 ? ' long' : ''}${shown[unit] ? '' : ' folded'}`
    edges += `<path class="edge" data-unit="${unit}" d="${layout.edges[unit]}"/>`
    nodes += `<g class="node ${look}" data-unit="${unit}" style="transform:translate(${layout.x[unit]}px,${layout.y[unit]}px)">`
    nodes += `<circle r="${NODE_RADIUS}"/><text>${unit + 1}</text>${relation && head >= 0 ? renderRelation(relation) : ''}`
    nodes += prominent ? `<text class="more" y="20">${labels[unit]}</text></g>` : '</g>'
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
