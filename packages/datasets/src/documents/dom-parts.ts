import { inferBlocks, isProse, unwrap } from '@sumo/text'
import { selectAll } from './dom'
import type { Part } from './parts'
import { endsSentence } from './prose'

const words = (list: string): Set<string> => new Set(list.split(' '))

const UNREAD = words(
  'script style template noscript svg canvas iframe object video audio button select textarea rt rp del annotation',
)
const CONTAINERS = words(
  'p div section article main header footer center ul ol dl dd details figure hr form fieldset table tr td th',
)
const KINDS = new Map<string, Part['kind']>([
  ...[...words('h1 h2 h3 h4 h5 h6 dt summary legend')].map((tag) => [tag, 'heading'] as const),
  ['li', 'list-item'],
  ['blockquote', 'quote'],
  ['figcaption', 'caption'],
  ['caption', 'caption'],
  ['address', 'byline'],
])
const CAPTION_CLASS =
  /(?:^|[\s_-])(?:(?:thumb)?caption|credit|footnotes?|references|hatnote)(?:$|\s|[_-]text)/i
const BYLINE_CLASS = /(?:^|[\s_-])(?:byline|dateline|timestamp)(?:$|\s)/i
const PROMOTION_CLASS = /(?:^|[\s_-])(?:newsletter|subscribe|sign-?up|promo|advert(?:isement)?)(?:$|[\s_-])/i
const TEASER = /^\s*(?:read (?:more|also|next)|also read|related(?: articles?| stories)?|see also)\s*:/i
/** Sites also put such a class on the whole article. */
const LONGEST_PROMOTION = 300
/** Stands for `<br>`, since a line feed in the source is only white space. */
const LINE_BREAK = '\u2028'
const LONGEST_DATA_CELL = 400

function textOf(node: Node): string {
  return node.textContent ?? ''
}

/** A raised link to a note, or a raised "[1]". */
function isNoteMark(element: Element): boolean {
  if (element.localName !== 'sup') return false
  const link = element.querySelector('a') ?? element.closest('a')
  return /^\s*\[.*\]\s*$/.test(textOf(element)) || Boolean(link?.getAttribute('href')?.includes('#'))
}

/** Old pages and e-mails put their paragraphs in tables. */
function isLayout(table: Element): boolean {
  if (table.getAttribute('role') === 'presentation' || table.querySelector('table')) return true
  if (table.querySelector('th')) return false
  const cells = selectAll(table, 'td')
  return (
    cells.length <= selectAll(table, 'tr').length ||
    cells.some((cell) => textOf(cell).length > LONGEST_DATA_CELL)
  )
}

function kindOf(element: Element, outer: Part['kind']): Part['kind'] | undefined {
  const tag = element.localName
  if (!KINDS.has(tag) && !CONTAINERS.has(tag)) return undefined
  if (!isProse(outer)) return outer
  const classes = element.getAttribute('class') ?? ''
  if (CAPTION_CLASS.test(classes)) return 'caption'
  if (PROMOTION_CLASS.test(classes) && unwrap(textOf(element)).length <= LONGEST_PROMOTION) return 'caption'
  if (BYLINE_CLASS.test(classes)) return 'byline'
  return KINDS.get(tag) ?? outer
}

/** Gathers running text until an element that starts or ends a block. */
class PartCollector {
  readonly parts: Part[] = []
  private text = ''
  private hasPlainText = false

  /** `isMarked` says that the text is bold or a link. */
  visitChildren(parent: Node, kind: Part['kind'], isMarked: boolean): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.ELEMENT_NODE) this.visit(node as Element, kind, isMarked)
      else if (node.nodeType === node.TEXT_NODE) {
        this.text += textOf(node)
        this.hasPlainText ||= !isMarked && textOf(node).trim() !== ''
      }
    }
  }

  flush(kind: Part['kind']): void {
    const { text, hasPlainText } = this
    this.text = ''
    this.hasPlainText = false
    if (text.trim() === '') return
    if (!isProse(kind)) this.parts.push({ kind, text })
    else if (TEASER.test(text) && text.length <= LONGEST_PROMOTION) this.parts.push({ kind: 'caption', text })
    else if (/^\s*\$\$[^]*\$\$\s*$/.test(text)) this.parts.push({ kind: 'code', text: text.trim() })
    // Bold or linked from end to end, and no sentence: a heading made by hand, or an entry in a list of contents.
    else if (!hasPlainText && !endsSentence(text.trim()) && text.length < 150)
      this.parts.push({ kind: 'heading', text })
    else if (!text.includes(LINE_BREAK)) this.parts.push({ kind, text })
    else {
      const lines = text.split(LINE_BREAK).map(unwrap).join('\n')
      for (const block of inferBlocks(lines)) {
        const inferred = block.kind === 'paragraph' ? kind : (block.kind as Part['kind'])
        this.parts.push({ kind: inferred, text: lines.slice(block.start, block.end) })
      }
    }
  }

  private visit(element: Element, outer: Part['kind'], isMarked: boolean): void {
    const tag = element.localName
    if (UNREAD.has(tag) || element.hasAttribute('hidden') || isNoteMark(element)) return
    if (tag === 'br') {
      this.text += LINE_BREAK
    } else if (tag === 'pre') {
      this.flush(outer)
      for (const lineBreak of selectAll(element, 'br')) lineBreak.replaceWith('\n')
      this.parts.push({ kind: 'code', text: textOf(element).replace(/^\n+/, '').trimEnd() })
    } else if (tag === 'table' && !isLayout(element)) {
      this.flush(outer)
      this.addTable(element)
    } else {
      const kind = kindOf(element, outer)
      if (kind) this.flush(outer)
      this.visitChildren(element, kind ?? outer, isMarked || tag === 'a' || tag === 'b' || tag === 'strong')
      if (kind) this.flush(kind)
    }
  }

  /** One line a row, with tabs between the cells. */
  private addTable(table: Element): void {
    const flatten = (element: Element): string =>
      unwrap(
        partsOf(element)
          .map(({ text }) => text)
          .join(' '),
      )
    for (const caption of selectAll(table, 'caption'))
      this.parts.push({ kind: 'caption', text: flatten(caption) })
    const rows = selectAll(table, 'tr').map((row) => Array.from(row.children, flatten).join('\t'))
    this.parts.push({ kind: 'table', text: rows.join('\n').trim() })
  }
}

/** The blocks inside an element, in order. */
export function partsOf(root: Node): Part[] {
  const collector = new PartCollector()
  collector.visitChildren(root, 'paragraph', false)
  collector.flush('paragraph')
  return collector.parts
}
