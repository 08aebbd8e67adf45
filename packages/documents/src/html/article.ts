import { isProse, unwrap } from '@sumo/text'
import { endsSentence } from '../parts/prose'
import { ancestorsOf, attribute, classOf, type Element } from './dom'
import type { PagePart } from './parts-of'
import { isPeripheral, type Verdict } from './readability'

/** Classes and ids of what stands beside an article. */
const BESIDE = new RegExp(
  'comment|disqus|related|recommend|teaser|trending|popular|sidebar|promo|sponsor|advert|newsletter|subscri|paywall|' +
    'cookie|consent|gdpr|modal|popup|share|social|footer|breadcrumb|author|byline|caption|gallery|carousel|' +
    'disclaimer|disclosure|notice|alert|banner|menu|(?:^|[\\s_-])(?:ads?|nav|bio|tags?|meta)(?:$|[\\s_-])',
  'i',
)
const STANDFIRST = /standfirst|(?:^|[\s_-])(?:lead|lede|dek|intro|abstract)(?:$|[\s_-])/i
const SHORTEST_PARAGRAPH = 40

const namesOf = (element: Element): string => `${classOf(element)} ${attribute(element, 'id') ?? ''}`
const lineageOf = ({ block }: PagePart): Element[] => [block, ...ancestorsOf(block)]
const lengthOf = (parts: PagePart[]): number => parts.reduce((sum, { text }) => sum + text.length, 0)

function isParagraph({ kind, text, linked }: PagePart): boolean {
  return (
    isProse(kind) && linked < 0.5 && text.trim().length >= SHORTEST_PARAGRAPH && endsSentence(text.trim())
  )
}

/** The tags from a block up to the first element with a class. A site sets all its body text in one way. */
function settingOf(part: PagePart): string {
  const lineage = lineageOf(part)
  const named = lineage.findIndex((element, depth) => depth > 0 && classOf(element) !== '')
  const steps = named < 0 ? lineage : lineage.slice(0, named + 1)
  return steps
    .map((element) => `${element.tagName}.${classOf(element).trim().split(/\s+/)[0].replace(/\d+/g, '')}`)
    .join(' ')
}

/** The elements that hold nearly all of the article's text. */
export function findWrappers({ kept, length }: Verdict): Set<Element> {
  const held = new Map<Element, number>()
  for (const node of kept) {
    const size = node.value.trim().length
    // A lone paragraph or list item is a block, however much of the article it is.
    for (const element of size > 0 ? ancestorsOf(node) : [])
      held.set(element, (held.get(element) ?? 0) + size)
  }
  const isWrapper = (element: Element): boolean =>
    (held.get(element) ?? 0) > 0.8 * length && !/^(?:h\d|p)$/.test(element.tagName) && length > 200
  return new Set(
    [...held.keys()].filter((element) => isWrapper(element) || /^(?:body|html)$/.test(element.tagName)),
  )
}

function findHeadline(parts: PagePart[], first: number, title: string): number {
  const isHeading = ({ block }: PagePart, tags: RegExp): boolean => tags.test(block.tagName)
  const isTitle = (part: PagePart): boolean =>
    isHeading(part, /^h[12]$/) && unwrap(title).startsWith(unwrap(part.text))
  const above = parts.slice(0, first + 1)
  const named = above.findLastIndex(isTitle)
  return named >= 0 ? named : above.findLastIndex((part) => isHeading(part, /^h1$/))
}

/**
 * The parts of a page that are its article. Readability keeps one element and its siblings, and so loses a lead
 * paragraph or a section that is wrapped apart from the rest. Those are put back here.
 */
export function findArticle(
  parts: PagePart[],
  verdict: Verdict,
  wrappers: Set<Element>,
): { article: PagePart[]; leftOut: PagePart[] } {
  const isKept = parts.map(({ nodes }) => {
    const size = (list: typeof nodes): number => list.reduce((sum, { value }) => sum + value.length, 0)
    return 2 * size(nodes.filter((node) => verdict.kept.has(node))) > size(nodes)
  })
  const body = parts.filter((part, index) => isKept[index] && isParagraph(part))
  const first = body.length > 0 ? parts.indexOf(body[0]) : isKept.indexOf(true)
  const last = isKept.lastIndexOf(true)
  const headline = findHeadline(parts, first, verdict.title)

  const lengths = new Map<string, number>()
  for (const part of body)
    lengths.set(settingOf(part), (lengths.get(settingOf(part)) ?? 0) + part.text.length)
  const bodyLength = lengthOf(body)
  const isSetAsBody = (part: PagePart): boolean => (lengths.get(settingOf(part)) ?? 0) > 0.2 * bodyLength
  const around = new Set([...wrappers, ...(headline >= 0 ? lineageOf(parts[headline]).slice(1) : [])])
  const isBeside = (part: PagePart): boolean =>
    lineageOf(part).some(
      (element) =>
        !around.has(element) &&
        (isPeripheral(element) || element.tagName === 'figure' || BESIDE.test(namesOf(element))),
    )
  const scope =
    [...wrappers].find((element) => element.tagName === 'article') ??
    [...wrappers].find((element) => element.tagName === 'main')
  const nextHeadline = parts.findIndex(
    ({ block }, index) => index > last && block.tagName === 'h1' && headline >= 0,
  )

  const belongs = (part: PagePart, index: number): boolean => {
    if (
      !isParagraph(part) ||
      index < headline ||
      (nextHeadline >= 0 && index > nextHeadline) ||
      isBeside(part)
    )
      return false
    const isInScope = scope === undefined || lineageOf(part).includes(scope)
    if (isSetAsBody(part)) return isInScope || (headline >= 0 && index < first)
    if (index > last)
      return (
        scope !== undefined &&
        isInScope &&
        lineageOf(part).some(
          (element) => element.tagName === 'section' && !around.has(element) && isLikeOne(element, body),
        )
      )
    if (index > first) return part.block.tagName === 'p' && isInScope
    return headline >= 0
      ? part.block.tagName === 'p' ||
          lineageOf(part)
            .slice(0, 3)
            .some((element) => STANDFIRST.test(namesOf(element)))
      : scope !== undefined && isInScope
  }
  // A page with few links has no menus to find an article among, so text with no class on it is the author's too.
  const isPlainPage =
    parts.reduce((sum, { text, linked }) => sum + linked * text.length, 0) < 0.1 * lengthOf(parts)
  const isPlain = (part: PagePart): boolean =>
    part.linked < 0.5 &&
    !isBeside(part) &&
    lineageOf(part).every((element) => around.has(element) || namesOf(element) === ' ') &&
    (scope === undefined || lineageOf(part).includes(scope))
  if (isPlainPage) parts.forEach((part, index) => (isKept[index] ||= isPlain(part)))
  const seen = new Set(parts.flatMap((part, index) => (isKept[index] ? unwrap(part.text) : [])))
  const restored = new Set<Element | null>()
  parts.forEach((part, index) => {
    if (isKept[index] || !belongs(part, index) || seen.has(unwrap(part.text))) return
    seen.add(unwrap(part.text))
    isKept[index] = true
    if (isSetAsBody(part)) restored.add(part.block.parentNode as Element)
  })
  // A paragraph that is put back brings the short lines and lists beside it, and its heading.
  for (let index = parts.length - 1; index >= Math.max(0, headline); index--) {
    const part = parts[index]
    if (isKept[index]) continue
    const isNeighbour =
      part.linked < 0.5 &&
      lineageOf(part)
        .slice(1, 3)
        .some((element) => restored.has(element) && !wrappers.has(element))
    const isHeading = /^h[2-6]$/.test(part.block.tagName) && part.linked < 0.5 && isKept[index + 1]
    const isFormula = part.nodes.length === 0 && index > first && index < last
    const isByline = index < first && unwrap(part.text) === unwrap(verdict.byline)
    isKept[index] =
      index === headline || isByline || ((isNeighbour || isHeading || isFormula) && !isBeside(part))
    if (isByline) part.kind = 'byline'
  }
  return {
    article: parts.filter((_, index) => isKept[index]),
    leftOut: parts.filter(
      (part, index) => !isKept[index] && isParagraph(part) && !isBeside(part) && !seen.has(unwrap(part.text)),
    ),
  }
}

/** Whether a `<section>` is a sibling of one that holds body text. */
function isLikeOne(section: Element, body: PagePart[]): boolean {
  return [body[0], body.at(-1)].some(
    (part) =>
      part &&
      lineageOf(part).some((other) => other.tagName === 'section' && other.parentNode === section.parentNode),
  )
}
