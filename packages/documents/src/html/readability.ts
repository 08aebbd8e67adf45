import { Readability } from '@mozilla/readability'
// linkedom, whose main entry asks bundlers for a canvas package. Browsers get the entry without one.
import { parseHTML } from '#dom'
import {
  attribute,
  classOf,
  type Element,
  findAll,
  idOf,
  isElement,
  isText,
  setOf,
  textOf,
  type TextNode,
} from './dom'
import { type HidingRules, isUnseen } from './hidden'
import { formulaOf } from './math'

const PERIPHERAL_TAGS = setOf('nav aside footer dialog')
const PERIPHERAL_ROLES = setOf('navigation banner contentinfo complementary dialog alertdialog search')
const PERIPHERAL_CLASS = /(?:^|\s)(?:mw-editsection|headerlink)(?:$|\s)/
const COPIED_ATTRIBUTES = setOf(
  'href role rel itemprop aria-hidden aria-modal summary colspan rowspan name property content',
)
/** Readability's own measure of an article that is too short to trust. */
const SHORTEST_ARTICLE = 500

/** Menus, side bars and dialogs, by their tag or their role. */
export function isPeripheral(element: Element): boolean {
  return (
    PERIPHERAL_TAGS.has(element.tagName) ||
    PERIPHERAL_ROLES.has(attribute(element, 'role') ?? '') ||
    PERIPHERAL_CLASS.test(classOf(element))
  )
}

const paragraphLength = (root: Element): number =>
  findAll(root, 'p').reduce((sum, paragraph) => sum + textOf(paragraph).trim().length, 0)

/** Whether an element that calls itself peripheral holds the page's main text after all. */
function holdsArticle(element: Element, pageLength: number): boolean {
  if (/comment|cookie|consent/i.test(`${classOf(element)} ${attribute(element, 'id')}`)) return false
  const share = paragraphLength(element) / pageLength
  return (
    findAll(element, 'main', 'h1').length > 0 ||
    share > (findAll(element, 'article').length === 1 ? 0.5 : 0.7)
  )
}

/** What Readability makes of a page. */
export interface Verdict {
  /** The text nodes of the article. */
  kept: Set<TextNode>
  length: number
  title: string
  byline: string
}

function judge(root: Element, rules: HidingRules, hasNames: boolean): Verdict {
  // Readability needs a DOM, and takes it apart, so it gets a copy whose text nodes lead back to the page's.
  const { document } = parseHTML('<html><head></head><body></body></html>')
  const originals = new Map<Node, TextNode>()
  const pageLength = paragraphLength(root)
  const copyElement = (from: Element, isWrapper: boolean): HTMLElement => {
    const copy = document.createElement(isWrapper ? 'div' : from.tagName)
    for (const { name, value } of isWrapper ? [] : from.attrs) {
      const isName = name === 'class' || name === 'id' || name === 'aria-hidden'
      if (isName ? hasNames || /comment/i.test(value) : COPIED_ATTRIBUTES.has(name))
        copy.setAttribute(name, name === 'id' ? idOf(from) : value)
    }
    return copy
  }
  const copyChildren = (from: Element, to: HTMLElement): void => {
    for (const node of from.childNodes) {
      if (isText(node)) originals.set(to.appendChild(document.createTextNode(node.value)), node)
      if (!isElement(node)) continue
      const formula = formulaOf(node)
      if (formula !== undefined) to.append(formula)
      else if (!isUnseen(node, rules) && (!isPeripheral(node) || holdsArticle(node, pageLength)))
        copyChildren(node, to.appendChild(copyElement(node, isPeripheral(node))))
    }
  }
  for (const body of findAll(root, 'body')) copyChildren(body, document.body)
  for (const meta of findAll(root, 'meta')) document.head.append(copyElement(meta, false))
  document.head
    .appendChild(document.createElement('title'))
    .append(findAll(root, 'title').slice(0, 1).map(textOf).join())

  // With a threshold, Readability would start again from the copy's HTML, with new text nodes.
  const article = new Readability(document, {
    charThreshold: 1,
    keepClasses: true,
    serializer: (node) => node,
  }).parse()
  const kept = new Set<TextNode>()
  let length = 0
  const gather = (node: Node): void => {
    const original = originals.get(node)
    if (original) kept.add(original)
    length += original?.value.trim().length ?? 0
    for (let child = node.firstChild; child; child = child.nextSibling) gather(child)
  }
  if (article?.content) gather(article.content)
  return { kept, length, title: article?.title ?? '', byline: article?.byline ?? '' }
}

/** Finds the core of the article as Firefox's reader view does: by classes and ids, or without them if that finds little. */
export function askReadability(root: Element, rules: HidingRules): Verdict {
  const first = judge(root, rules, true)
  if (first.length >= SHORTEST_ARTICLE) return first
  const second = judge(root, rules, false)
  return second.length > 2 * first.length ? second : first
}
