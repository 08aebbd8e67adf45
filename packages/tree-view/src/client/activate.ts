import { descendantsOf, toForest } from '../forest'
import type { ViewData } from '../view-data'
import { offerCopy } from './copy'
import { describe } from './detail'
import { byUnit, find, reveal } from './dom'
import { offerFit, redraw } from './drawing'

/** Larger trees change at once, since moving them would stutter. */
const MOST_ANIMATED = 300

/** Clears the choice in the view that has one, so that a page of several shows one detail at a time. */
let clearOther: (() => void) | undefined

/** Makes the markup of one view answer to the pointer and the keyboard, until the function that it gives is called. */
export function activate(view: HTMLElement): () => void {
  const controller = new AbortController()
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => view.addEventListener(name, listener, { signal: controller.signal })
  const data = JSON.parse(view.dataset.view ?? '') as ViewData
  const spans = byUnit<HTMLElement>(view, '.unit')
  const panel = find(view, '.panel')
  const findFigures = (): Element[][] => ['.node', '.edge', '.bar'].map((selector) => byUnit(panel, selector))
  let figures = findFigures()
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

  const mark = (units: number[], name: string, isOn: boolean): void => {
    for (const elements of [spans, ...figures])
      for (const unit of units) elements[unit]?.classList.toggle(name, isOn)
  }

  const firstRoot = (): number => forest.roots.find((unit) => unit in figures[0]) ?? -1
  const showInTree = (): void => {
    const node = figures[0][chosen[0] ?? firstRoot()]
    if (canvas && node) reveal(canvas, node)
  }

  const draw = (): void => {
    const wanted = data.prominent?.concat([...opened].flatMap((unit) => [unit, ...forest.children[unit]]))
    if (canvas) redraw(canvas, forest, data, spans, wanted)
    figures = findFigures()
  }

  const clear = (): void => choose([])
  const choose = (units: number[]): void => {
    if (units.length > 0 && clearOther !== clear) {
      clearOther?.()
      clearOther = clear
    }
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
    detail.replaceChildren(
      ...(chosen.length > 0
        ? describe(chosen, covered, forest, data, spans, find(hint, '.score-key').textContent ?? '')
        : [hint]),
    )
    detail.scrollTop = 0
    if (chosen.length > 0 || data.prominent) showInTree()
  }
  const toggle = (units: number[]): void => choose(units.join() === chosen.join() ? [] : units)
  const showInDocument = (unit: number): void => {
    // In one column the document is far from the tree, and the detail shows the text instead.
    const beside = getComputedStyle(panel).position === 'sticky'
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

  on('click', (event) => {
    const target = (event.target as Element).closest<HTMLElement>('.line, .close, [data-step], [data-unit]')
    if (!target) return
    // The end of a drag that selects text is no choice.
    if (target.matches('.line, .unit') && getSelection()?.toString()) return
    if (target.matches('.line')) toggle(unitsOf(target))
    else if (target.matches('.close')) clear()
    else if (target.matches('[data-step]')) showStep(target)
    else {
      toggle([Number(target.dataset.unit)])
      if (!target.matches('.unit, .badge')) showInDocument(Number(target.dataset.unit))
    }
  })

  on('pointerover', (event) => {
    const target = (event.target as Element).closest<HTMLElement>('[data-unit]')
    mark([hovered], 'hovered', false)
    hovered = target ? Number(target.dataset.unit) : -1
    mark([hovered], 'hovered', true)
  })
  on('pointerleave', () => mark([hovered], 'hovered', false))

  on('keydown', (event) => {
    if (event.key === 'Escape') return clear()
    const target = event.target as HTMLElement
    if (target.matches('.line') && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault()
      return toggle(unitsOf(target))
    }
    const inTree = target === canvas
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return
    if (!inTree && !target.matches('.document')) return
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
  if (canvas) offerFit(canvas, find(view, '.fit'), showInTree, controller.signal)
  offerCopy(view)
  showInTree()
  return () => {
    controller.abort()
    view.classList.remove('choosing')
    if (clearOther === clear) clearOther = undefined
  }
}
