import { ancestorsOf, classOf, type Element, idOf } from './dom'
import type { PagePart } from './parts-of'

/** A part's block and the elements around it, from the inside out. */
export function lineageOf({ block }: PagePart): Element[] {
  return [block, ...ancestorsOf(block)]
}

export function namesOf(element: Element): string {
  return `${classOf(element)} ${idOf(element)}`.trim()
}
