import { FileError } from '@sumo/internal/file-error'
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Tree, parse } from 'parse5'

export type Element = Tree.Element
export type TextNode = Tree.TextNode
export type Node = Tree.ChildNode

const MOST_TAGS = 200_000
/** Parsing, and finding the article, both take time that grows with the square of the depth or worse. */
export const DEEPEST = 200
const CONTAINER_TAG = /<(\/?)(?:div|section|article|blockquote|table|ul|ol|dl|center)[\s>]/gi

/** The default copies a text's location once for each of its words. Only the end's offset is needed. */
const treeAdapter: typeof defaultTreeAdapter = {
  ...defaultTreeAdapter,
  updateNodeSourceCodeLocation({ sourceCodeLocation }, { endOffset }) {
    if (sourceCodeLocation && endOffset !== undefined) sourceCodeLocation.endOffset = endOffset
  },
}

function checkSize(html: string, file: string): void {
  let tags = 0
  for (let at = html.indexOf('<'); at >= 0; at = html.indexOf('<', at + 1)) tags++
  if (tags > MOST_TAGS) throw new FileError(file, `has more than the limit of ${MOST_TAGS} tags`)
  let depth = 0
  for (const [, slash] of html.replace(/<script\b[^]*?(?:<\/script|$)/gi, '').matchAll(CONTAINER_TAG)) {
    depth = slash ? Math.max(0, depth - 1) : depth + 1
    if (depth > DEEPEST) throw new FileError(file, `nests its elements deeper than the limit of ${DEEPEST}`)
  }
}

/** The `<html>` element, parsed as a browser does. With `isLocated`, each node knows its place in `html`. */
export function parseHtml(html: string, file: string, isLocated = false): Element {
  checkSize(html, file)
  // A space in the place of a byte order mark keeps every offset.
  const { childNodes } = parse(
    html.replace(/^\ufeff+/, (marks) => ' '.repeat(marks.length)),
    { treeAdapter, sourceCodeLocationInfo: isLocated },
  )
  return childNodes.find(isElement) as Element
}

export function isElement(node: Node): node is Element {
  return 'tagName' in node
}

export function isText(node: Node): node is TextNode {
  return node.nodeName === '#text'
}

export function attribute({ attrs }: Element, name: string): string | undefined {
  for (const each of attrs) if (each.name === name) return each.value
  return undefined
}

export function classOf(element: Element): string {
  return attribute(element, 'class') ?? ''
}

/** An element's id, unless that is made from its heading, as in `<section id="related-work">`, and so names no role. */
export function idOf(element: Element): string {
  const id = attribute(element, 'id') ?? ''
  if (id === '' || /^(?:comments?|related[_-](?:posts|articles|stories))$/i.test(id)) return id
  const heading = [element, ...childrenOf(element).slice(0, 2)].find(({ tagName }) => /^h\d$/.test(tagName))
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '')
  return heading && lettersOf(textOf(heading)) === lettersOf(id) ? '' : id
}

export function childrenOf({ childNodes }: Element): Element[] {
  return childNodes.filter(isElement)
}

/** From the parent up. */
export function ancestorsOf({ parentNode }: Node): Element[] {
  const ancestors: Element[] = []
  for (let node = parentNode; node && 'tagName' in node; node = node.parentNode) ancestors.push(node)
  return ancestors
}

/** The elements below `root` with one of these tags, in order. */
export function findAll(root: Element, ...tags: string[]): Element[] {
  const found: Element[] = []
  const visit = (node: Node): void => {
    if (!isElement(node)) return
    if (tags.includes(node.tagName)) found.push(node)
    node.childNodes.forEach(visit)
  }
  root.childNodes.forEach(visit)
  return found
}

export function textOf(node: Node): string {
  return isText(node) ? node.value : isElement(node) ? node.childNodes.map(textOf).join('') : ''
}

export const setOf = (list: string): Set<string> => new Set(list.split(' '))
