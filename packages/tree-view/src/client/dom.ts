export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector)
  if (!element) throw new Error(`the view has no ${selector}`)
  return element
}

/** The elements that match, each at the index of its unit. */
export function byUnit<T extends HTMLElement | SVGElement>(root: ParentNode, selector: string): T[] {
  const elements: T[] = []
  for (const element of root.querySelectorAll<T>(selector)) elements[Number(element.dataset.unit)] = element
  return elements
}

export function create(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag)
  element.className = className
  element.append(...content)
  return element
}

/** Pixels to keep in view on either side of a node, so that its branches show. */
const SIDE_ROOM = 48

/** Scrolls a box, and not the page, so that an element in it is in view. */
export function reveal(box: Element, element: Element): void {
  const outer = box.getBoundingClientRect()
  const inner = element.getBoundingClientRect()
  if (inner.left < outer.left + SIDE_ROOM || inner.right > outer.right - SIDE_ROOM)
    box.scrollLeft += inner.left - outer.left - outer.width / 2
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - outer.height / 4
}
