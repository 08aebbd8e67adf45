import { descendantsOf, toForest } from '../forest'
import type { ViewData } from '../view-data'
import { describe } from './detail'
import { byUnit, find, reveal } from './dom'
import { offerFit, redraw } from './drawing'

/** Larger trees change at once, since moving them would stutter. */
const MOST_ANIMATED = 300

/** Makes the markup of one view answer to the pointer and the keyboard. */
export function activate(view: HTMLElement): void {
  const data = JSON.parse(view.dataset.view ?? '') as ViewData
  const spans = byUnit<HTMLElement>(view, '.unit')
  const nodes = byUnit<SVGGElement>(view, '.node')
  const marked = [spans, nodes, byUnit(view, '.edge'), byUnit(view, '.bar')]
  const lines = [...view.querySelectorAll<HTMLElement>('.line')]
  const canvas = view.querySelector<HTMLElement>('.canvas')
  const detail = find(view, '.detail')
  const hint = find(detail, '.hint')
  const unitsOf = (line: HTMLElement): number[] => line.dataset.units?.match(/\d+/g)?.map(Number) ?? []
  let forest = toForest(data.trees[data.trees.length - 1])
  let chosen: number[] = []
  let hovered = -1
  /** The units whose branches have been opened since the choice was last cleared. */
  const opened = new Set<number>()

  const mark = (units: number[], name: string, on: boolean): void => {
    for (const elements of marked) for (const unit of units) elements[unit]?.classList.toggle(name, on)
  }

  const firstRoot = (): number => forest.roots.find((unit) => unit in nodes) ?? -1
  const showInTree = (): void => {
    const node = nodes[chosen[0] ?? firstRoot()]
    if (canvas && node) reveal(canvas, node)
  }

  const draw = (): void => {
    const wanted = data.prominent?.concat([...opened].flatMap((unit) => [unit, ...forest.children[unit]]))
    if (canvas) redraw(canvas, forest, data.relations !== undefined, wanted)
  }

  const choose = (units: number[]): void => {
    for (const element of view.querySelectorAll('.chosen, .covered'))
      element.classList.remove('chosen', 'covered')
    chosen = units
    if (chosen.length === 0) opened.clear()
    for (const unit of chosen) opened.add(unit)
    if (data.prominent) draw()
    const covered = descendantsOf(forest, chosen)
    mark(chosen, 'chosen', true)
    mark(covered, 'covered', true)
    view.classList.toggle('choosing', chosen.length > 0)
    for (const line of lines) line.setAttribute('aria-pressed', String(unitsOf(line).includes(chosen[0])))
    // The focused row is about to be replaced, and the keyboard must not lose its place.
    if (detail.matches(':focus-within')) find(view, '.canvas, .document').focus({ preventScroll: true })
    detail.replaceChildren(...(chosen.length > 0 ? describe(chosen, covered, forest, data, spans) : [hint]))
    detail.scrollTop = 0
    if (chosen.length > 0 || data.prominent) showInTree()
  }
  const toggle = (units: number[]): void => choose(units.join() === chosen.join() ? [] : units)
  const showInDocument = (unit: number): void => {
    // In one column the document is far from the tree, and the detail shows the text instead.
    const beside = getComputedStyle(find(view, '.panel')).position === 'sticky'
    if (beside) spans[unit].scrollIntoView({ block: 'nearest' })
  }

  const showStep = (button: HTMLElement): void => {
    for (const other of view.querySelectorAll('[data-step]'))
      other.setAttribute('aria-pressed', String(other === button))
    forest = toForest(data.trees[Number(button.dataset.step)])
    draw()
    choose(chosen)
    showInTree()
  }

  view.addEventListener('click', (event) => {
    const target = (event.target as Element).closest<HTMLElement>('.line, .close, [data-step], [data-unit]')
    if (!target) return
    if (target.matches('.line')) toggle(unitsOf(target))
    else if (target.matches('.close')) choose([])
    else if (target.matches('[data-step]')) showStep(target)
    else if (!target.matches('.unit')) {
      toggle([Number(target.dataset.unit)])
      showInDocument(Number(target.dataset.unit))
    } else if (!getSelection()?.toString()) toggle([Number(target.dataset.unit)])
  })

  view.addEventListener('pointerover', (event) => {
    const target = (event.target as Element).closest<HTMLElement>('[data-unit]')
    mark([hovered], 'hovered', false)
    hovered = target ? Number(target.dataset.unit) : -1
    mark([hovered], 'hovered', true)
  })
  view.addEventListener('pointerleave', () => mark([hovered], 'hovered', false))

  view.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') return choose([])
    const inTree = event.target === canvas
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return
    if (!inTree && !(event.target as Element).matches('.document')) return
    const [unit = -1] = chosen
    const moves: Record<string, number | undefined> = {
      ArrowLeft: unit - 1,
      ArrowRight: unit + 1,
      ...(inTree && {
        ArrowUp: forest.heads[unit],
        ArrowDown: unit < 0 ? firstRoot() : forest.children[unit][0],
      }),
    }
    if (!(event.key in moves)) return
    event.preventDefault()
    const next = moves[event.key] ?? -1
    if (!(next in spans)) return
    choose([next])
    if (inTree) showInDocument(next)
    else spans[next].scrollIntoView({ block: 'nearest' })
  })

  view.classList.toggle('animated', spans.length <= MOST_ANIMATED)
  if (canvas) offerFit(canvas, find(view, '.fit'), showInTree)
  showInTree()
}
