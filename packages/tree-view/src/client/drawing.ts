import { fold } from '../folding'
import type { Forest } from '../forest'
import { layOut, sizeStyle } from '../layout'
import { byUnit, find } from './dom'

/** Offers the button that shrinks a drawing to its panel, whenever the drawing does not fit. */
export function offerFit(canvas: HTMLElement, button: HTMLElement, onChange: () => void): void {
  const update = (): void => {
    const { width, height } = find(canvas, 'svg').getBoundingClientRect()
    const overflows = width > canvas.clientWidth || height > canvas.clientHeight
    button.hidden = !overflows && !canvas.matches('.fitted')
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(update))
  for (const element of [canvas, find(canvas, 'svg')]) observer.observe(element)
  button.addEventListener('click', () => {
    button.setAttribute('aria-pressed', String(canvas.classList.toggle('fitted')))
    onChange()
  })
}

/** Moves the drawn nodes and edges to where another tree over the same units has them, folded to `wanted`. */
export function redraw(canvas: Element, forest: Forest, labelled: boolean, wanted?: number[]): void {
  const nodes = byUnit<SVGGElement>(canvas, '.node')
  const drawn = forest.heads.map((_, unit) => unit in nodes)
  const folded = fold(forest, drawn, wanted)
  const layout = layOut(folded.forest, folded.shown, labelled)
  const svg = find<SVGSVGElement>(canvas, 'svg')
  svg.setAttribute('viewBox', `0 0 ${layout.width} ${layout.height}`)
  svg.style.cssText = sizeStyle(layout, labelled)
  nodes.forEach((node, unit) => {
    node.classList.toggle('folded', !folded.shown[unit])
    if (!folded.shown[unit]) return
    node.style.transform = `translate(${layout.x[unit]}px,${layout.y[unit]}px)`
    node.querySelector('.more')?.replaceChildren(folded.labels[unit])
  })
  byUnit<SVGPathElement>(canvas, '.edge').forEach((edge, unit) => edge.setAttribute('d', layout.edges[unit]))
}
