import type { Document } from '@sumo/text'
import MarkdownIt from 'markdown-it'
// @ts-expect-error -- its only declarations are for another major version of markdown-it
import footnotes from 'markdown-it-footnote'
import { parseHtml, selectAll } from './dom'
import { partsOf } from './dom-parts'
import { assemble } from './parts'

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"-]+ ?[:=])[^]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/
/** Some keyboards give a no-break space after a marker, which would then not be one. */
const MISTYPED_SPACE = /^( *(?:#{1,6}|[-*+]|\d+\.))\xa0/gm
/** GitHub's task boxes and alerts. */
const LEADING_MARK = /^\s*\[(?:[ xX]|![A-Z]+)\]\s+/
/** The lines around a call-out in VitePress, Docusaurus and Pandoc, such as "::: tip". */
const CALL_OUT_FENCE = /^:{3,}.*$/gm

/** CommonMark, with GitHub's tables and footnotes, and without front matter. */
export function readMarkdown(markdown: string, file: string): Promise<Document> {
  const body = markdown.replace(FRONT_MATTER, '').replace(MISTYPED_SPACE, '$1 ')
  const html = new MarkdownIt({ html: true }).use(footnotes).render(body)
  const page = parseHtml(html, file)
  for (const link of selectAll(page, '.footnote-backref')) link.remove()
  return assemble(
    partsOf(page.body).map(({ kind, text }) => {
      const unfenced = kind === 'code' ? text : text.replace(CALL_OUT_FENCE, '')
      return {
        kind,
        text: kind === 'list-item' || kind === 'quote' ? unfenced.replace(LEADING_MARK, '') : unfenced,
      }
    }),
  )
}
