import { LINE_END } from '@sumo/internal/decode-text'
import type { Document, Range } from '@sumo/text'
import { parseHtml } from '../html/dom'
import { partsOf } from '../html/parts-of'
import { assemble, type Part } from '../parts/assemble'
import { slice, through, without } from '../parts/traced'
import { render, type SourceLine } from './render'

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=[\w#"-]+ ?[:=])[^]*?\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/
/** Some keyboards give a no-break space after a marker, which would then not be one. */
const MISTYPED_SPACE = /^( *(?:#{1,6}|[-*+]|\d+\.))\xa0/
/** GitHub's task boxes and alerts. */
const LEADING_MARK = /^\s*\[(?:[ xX]|![A-Z]+)\]\s+/g
/** The lines around a call-out in VitePress, Docusaurus and Pandoc, such as "::: tip". */
const CALL_OUT_FENCE = /^:{3,}.*$/gm

function linesOf(markdown: string): SourceLine[] {
  const lines: SourceLine[] = []
  let start = markdown.search(/[^\ufeff]/)
  for (const { 0: ending, index } of [...markdown.matchAll(LINE_END), { 0: '', index: markdown.length }]) {
    lines.push({
      text: markdown.slice(start, index).replace(MISTYPED_SPACE, '$1 '),
      start,
      end: index + ending.length,
    })
    start = index + ending.length
  }
  const frontMatter = FRONT_MATTER.exec(lines.map(({ text }) => text).join('\n'))?.[0]
  return lines.slice(frontMatter?.split('\n').length)
}

function withoutMarks(part: Part): Part {
  if (part.kind === 'code') return part
  const unfenced = without(part, CALL_OUT_FENCE)
  return {
    ...part,
    ...(part.kind === 'list-item' || part.kind === 'quote' ? without(unfenced, LEADING_MARK) : unfenced),
  }
}

/** CommonMark, with GitHub's tables and footnotes, and without front matter. */
export async function readMarkdown(markdown: string, file: string): Promise<Document> {
  const { html, inlines } = render(linesOf(markdown), file)
  const formulas: Range[] = []
  const parts = partsOf(parseHtml(html.text, file, true), { html: html.text, formulas })
  for (const formula of formulas) {
    const { origins } = slice(html, formula.start, formula.end)
    const [start, end] = [origins.at(0)?.source?.start, origins.at(-1)?.source?.end]
    if (start !== undefined && end !== undefined) inlines.push({ start, end })
  }
  const document = await assemble(parts.map((part) => withoutMarks({ ...part, ...through(part, html) })))
  return { ...document, markup: { format: 'markdown', length: markdown.length, inlines } }
}
