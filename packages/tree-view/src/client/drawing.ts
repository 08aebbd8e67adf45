import { fold } from '../folding'
import type { Forest } from '../forest'
import { layOut, sizeStyle } from '../layout'
import { renderEdge, renderNode, unitsWithNodes } from '../nodes'
import type { ViewData } from '../view-data'
import { byUnit, find } from './dom'

/** Offers the button that shrinks a drawing to its panel, whenever the drawing does not fit. */
export function offerFit(
  canvas: HTMLElement,
  button: HTMLElement,
  onChange: () => void,
  signal: AbortSignal,
): void {
  const update = (): void => {
    const { width, height } = find(canvas, 'svg').getBoundingClientRect()
    const overflows = width > canvas.clientWidth || height > canvas.clientHeight
    button.hidden = !overflows && !canvas.matches('.fitted')
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(update))
  for (const element of [canvas, find(canvas, 'svg')]) observer.observe(element)
  signal.addEventListener('abort', () => observer.disconnect())
  button.addEventListener('click', () => {
    button.setAttribute('aria-pressed', String(canvas.classList.toggle('fitted')))
    onChange()
  })
}

/** Moves the nodes and edges to where a tree has them, folded to `wanted`, and adds those that were not yet drawn. */
export function redraw(
  canvas: Element,
  forest: Forest,
  data: ViewData,
  spans: HTMLElement[],
  wanted?: number[],
): void {
  const labelled = data.relations !== undefined
  const hasNode = unitsWithNodes(
    data.trees,
    spans.map((span) => span.classList.contains('selected')),
  )
  const folded = fold(forest, hasNode, wanted)
  const layout = layOut(folded.forest, folded.shown, labelled)
  const svg = find<SVGSVGElement>(canvas, 'svg')
  svg.setAttribute('viewBox', `0 0 ${layout.width} ${layout.height}`)
  svg.style.cssText = sizeStyle(layout, labelled)
  const nodes = byUnit<SVGGElement>(canvas, '.node')
  nodes.forEach((node, unit) => {
    node.classList.toggle('folded', !folded.shown[unit])
    if (!folded.shown[unit]) return
    node.style.transform = `translate(${layout.x[unit]}px,${layout.y[unit]}px)`
    node.querySelector('.more')?.replaceChildren(folded.labels[unit])
  })
  byUnit<SVGPathElement>(canvas, '.edge').forEach((edge, unit) => edge.setAttribute('d', layout.edges[unit]))

  const added = folded.shown.flatMap((shown, unit) => (shown && !(unit in nodes) ? unit : []))
  const newNode = (unit: number): string => {
    const look = /selected|shade-\d/.exec(spans[unit].className)?.[0] ?? 'shade-0'
    return renderNode(
      unit,
      layout,
      look,
      forest.heads[unit] >= 0 ? data.relations?.[unit] : '',
      folded.labels[unit],
    )
  }
  svg.insertAdjacentHTML('afterbegin', added.map((unit) => renderEdge(unit, layout)).join(''))
  svg.insertAdjacentHTML('beforeend', added.map(newNode).join(''))
}
