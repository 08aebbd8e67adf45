// The markup of a tree's nodes. The page holds those that show at first, and its script adds others as branches open.
import { escapeHtml } from './escape'
import type { Forest } from './forest'
import { NODE_RADIUS, type Layout } from './layout'

const LONGEST_LABEL = 12

/** A unit that no tree ever touches, such as a heading, would only be a stray dot. */
export function unitsWithNodes(trees: Forest['heads'][], selected: boolean[]): boolean[] {
  const hasNode = [...selected]
  for (const heads of trees)
    heads.forEach((head, unit) => {
      if (head >= 0) hasNode[unit] = hasNode[head] = true
    })
  return hasNode
}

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

export function renderEdge(unit: number, { edges }: Layout): string {
  return `<path class="edge" data-unit="${unit}" d="${edges[unit]}"/>`
}

/** `look` is `selected` or a shade. `folded` counts the units below the node that are not drawn, if any can be. */
export function renderNode(
  unit: number,
  { x, y }: Layout,
  look: string,
  relation?: string,
  folded?: string,
): string {
  return (
    `<g class="node ${look}${unit >= 999 ? ' long' : ''}" data-unit="${unit}" style="transform:translate(${x[unit]}px,${y[unit]}px)">` +
    `<circle r="${NODE_RADIUS}"/><text>${unit + 1}</text>${relation ? renderRelation(relation) : ''}` +
    `${folded === undefined ? '' : `<text class="more" y="20">${folded}</text>`}</g>`
  )
}
