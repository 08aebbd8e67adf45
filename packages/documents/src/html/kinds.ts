import { isProse, unwrap } from '@sumo/text'
import type { Part } from '../parts/assemble'
import { attribute, classOf, type Element, findAll, setOf, textOf } from './dom'

const CONTAINERS = setOf(
  'p div section article main header footer nav aside dialog center ul ol dl dd details figure hr form fieldset table tr td th',
)
const KINDS = new Map<string, Part['kind']>([
  ...[...setOf('h1 h2 h3 h4 h5 h6 dt summary legend')].map((tag) => [tag, 'heading'] as const),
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
const LONGEST_DATA_CELL = 400

export function isTeaser(text: string): boolean {
  return text.length <= LONGEST_PROMOTION && TEASER.test(text)
}

/** A raised link to a note, or a raised "[1]". */
export function isNoteMark(element: Element): boolean {
  if (element.tagName !== 'sup') return false
  const link = findAll(element, 'a').at(0) ?? (element.parentNode as Element)
  return /^\s*\[.*\]\s*$/.test(textOf(element)) || Boolean(attribute(link, 'href')?.includes('#'))
}

/** Old pages and e-mails put their paragraphs in tables. */
export function isLayout(table: Element): boolean {
  if (attribute(table, 'role') === 'presentation' || findAll(table, 'table').length > 0) return true
  if (findAll(table, 'th').length > 0) return false
  const cells = findAll(table, 'td')
  return (
    cells.length <= findAll(table, 'tr').length ||
    cells.some((cell) => textOf(cell).length > LONGEST_DATA_CELL)
  )
}

/** The kind of block that an element starts, inside one of the kind `outer`; or nothing for an inline element. */
export function kindOf(element: Element, outer: Part['kind']): Part['kind'] | undefined {
  const tag = element.tagName
  if (!KINDS.has(tag) && !CONTAINERS.has(tag)) return undefined
  if (!isProse(outer)) return outer
  const classes = classOf(element)
  if (CAPTION_CLASS.test(classes) || /^(?:foot|end)note-\d/.test(attribute(element, 'id') ?? ''))
    return 'caption'
  if (PROMOTION_CLASS.test(classes) && unwrap(textOf(element)).length <= LONGEST_PROMOTION) return 'caption'
  if (BYLINE_CLASS.test(classes)) return 'byline'
  return KINDS.get(tag) ?? outer
}
