import { Readability } from '@mozilla/readability'
import { type Document, unwrap } from '@sumo/text'
import { FileError } from '../io/errors'
import { parseHtml, selectAll } from './dom'
import { partsOf } from './dom-parts'
import { assemble, type Part } from './parts'

// Readability takes these out of a long article, but lets them back in when the article is short.
const NEVER_THE_ARTICLE =
  'nav, aside, footer, dialog, [role=navigation], [role=banner], [role=contentinfo], [role=complementary], ' +
  '[role=dialog], [role=search], .mw-editsection, .headerlink'

function normalized(text: string | null | undefined): string {
  return unwrap(text ?? '')
}

/** The article of a web page, found as Firefox's reader view finds it. */
export async function readHtml(html: string, file: string): Promise<Document> {
  const page = parseHtml(html, file)
  for (const element of selectAll(page, NEVER_THE_ARTICLE)) {
    if (!element.querySelector('main, h1')) element.remove()
  }
  // Readability unwraps a lone paragraph, and would lose the class that marks it as a caption, byline or sign-up box.
  for (const box of selectAll(page, 'div[class]')) {
    const [only, other] = Array.from(box.children)
    if (only?.localName === 'p' && !other) only.className = `${only.className} ${box.className}`.trim()
  }
  const headlines = selectAll(page, 'h1, h2').map((element) => ({
    isFirstLevel: element.localName === 'h1',
    text: normalized(element.textContent),
  }))
  const visible = normalized(page.body?.textContent)
  const article = new Readability(page, { keepClasses: true, serializer: (node) => node }).parse()
  if (!article?.content) {
    throw new FileError(file, 'has no article text; if scripts build the page, save it from a browser')
  }

  // Readability lifts the headline and the byline out of the article, or takes them from the page's metadata.
  const parts = partsOf(article.content)
  const title = normalized(article.title)
  const headline =
    headlines.find(({ text }) => text !== '' && title.startsWith(text)) ??
    headlines.findLast(({ isFirstLevel }) => isFirstLevel)
  const lifted: Part[] = [
    { kind: 'heading', text: headline?.text ?? '' },
    { kind: 'byline', text: normalized(article.byline) },
  ]
  const isMissing = ({ text }: Part): boolean =>
    visible.includes(text) && !parts.some((part) => normalized(part.text) === text)
  const [heading, byline] = lifted.map((part) => (isMissing(part) ? [part] : []))
  const opening = heading.length === 0 && parts[0]?.kind === 'heading' ? 1 : 0
  return assemble([...heading, ...parts.slice(0, opening), ...byline, ...parts.slice(opening)])
}
