import { parseHTML } from 'linkedom'
import { parse, serialize } from 'parse5'
import { FileError } from '../io/errors'

const MOST_TAGS = 200_000
/** Parsing, and finding the article, both take time that grows with the square of the depth or worse. */
const DEEPEST = 200
const CONTAINER_TAG = /<(\/?)(?:div|section|article|blockquote|table|ul|ol|dl|center)[\s>]/gi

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

/** Parses as a browser does, but runs no script and fetches nothing. */
export function parseHtml(html: string, file: string): Document {
  checkSize(html, file)
  // linkedom has the DOM that Readability needs, but only parse5 supplies the tags that a page may leave out.
  return parseHTML(serialize(parse(html))).document
}

export function selectAll(root: ParentNode, selector: string): Element[] {
  return Array.from(root.querySelectorAll(selector))
}
