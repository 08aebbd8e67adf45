import { causeOf } from '@sumo/internal/errors'
import type { Document } from '@sumo/text'
import { unzipSync } from 'fflate'
import mammoth from 'mammoth'
import { MEGABYTE } from '../io/bytes'
import { FileError } from '../io/errors'
import { parseHtml, selectAll } from './dom'
import { partsOf } from './dom-parts'
import { assemble } from './parts'

/** What is used here of mammoth's tree, which it leaves untyped. */
interface WordElement {
  type: string
  children?: WordElement[]
  styleName?: string | null
  font?: string | null
  value?: string
}

const XML_LIMIT = 32 * MEGABYTE
const MONOSPACE = /mono|courier|consolas|menlo|monaco|lucida console|code/i

/** The paragraph styles of Word, LibreOffice and pandoc, and the HTML that each becomes. */
const STYLES: [RegExp, string][] = [
  [/^(?:(?:sub)?title|toc.*|contents.*|abstract title)$/i, 'h1:fresh'],
  [/caption|^(?:figure|illustration|bibliography.*)$/i, 'figcaption:fresh'],
  [/^(?:authors?|byline|date)$/i, 'address:fresh'],
  [/quot(?:e|ations?)$|^block text$/i, 'blockquote:fresh'],
  [/^list (?:bullet|number)/i, 'ul > li:fresh'],
  [/\bcode\b|preformatted|verbatim/i, "pre:separator('\\n')"],
]

function checkArchive(bytes: Buffer, file: string): void {
  const names: string[] = []
  let xmlSize = 0
  // A filter that keeps nothing reads the archive's directory and inflates no file.
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.push(name)
      if (/\.(?:xml|rels)$/.test(name)) xmlSize += originalSize
      return false
    },
  })
  if (!names.some((name) => name.startsWith('word/'))) {
    throw new FileError(file, 'is a ZIP archive with no Word document in it; save it as DOCX or PDF')
  }
  if (xmlSize > XML_LIMIT) {
    throw new FileError(file, `unpacks to more than the limit of ${XML_LIMIT / MEGABYTE} MB of XML`)
  }
}

function runsOf(element: WordElement): WordElement[] {
  if (element.type !== 'run') return element.children?.flatMap(runsOf) ?? []
  return element.children?.some(({ value }) => value?.trim()) ? [element] : []
}

function isTypewritten(runs: WordElement[]): boolean {
  return runs.length > 0 && runs.every(({ font }) => MONOSPACE.test(font ?? ''))
}

/** Renames each paragraph's style to its place in `STYLES`. A paragraph set in a typewriter face is code, unless most are. */
function restyle(document: WordElement): WordElement {
  const blocks = (document.children ?? []).map(runsOf).filter((runs) => runs.length > 0)
  const isManuscript = blocks.filter(isTypewritten).length > 0.8 * blocks.length
  const visit = (element: WordElement): void => {
    if (element.type !== 'paragraph') return element.children?.forEach(visit)
    const name = !isManuscript && isTypewritten(runsOf(element)) ? 'code' : (element.styleName ?? '')
    const style = STYLES.findIndex(([pattern]) => pattern.test(name))
    if (style >= 0) Object.assign(element, { styleId: null, styleName: `sumo ${style}` })
  }
  visit(document)
  return document
}

async function toHtml(bytes: Buffer, file: string): Promise<string> {
  try {
    checkArchive(bytes, file)
    const { value } = await mammoth.convertToHtml(
      { buffer: bytes },
      {
        transformDocument: restyle,
        styleMap: STYLES.map(([, html], style) => `p[style-name='sumo ${style}'] => ${html}`),
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    )
    return value
  } catch (error) {
    if (error instanceof FileError) throw error
    throw new FileError(file, `is a damaged DOCX file (${causeOf(error).split('\n')[0].slice(0, 100)})`)
  }
}

/** The body with tracked changes accepted, then its notes. Headers, footers and comments are left out. */
export async function readDocx(bytes: Buffer, file: string): Promise<Document> {
  const page = parseHtml(await toHtml(bytes, file), file)
  for (const link of selectAll(page, 'a[href^="#footnote-ref"], a[href^="#endnote-ref"]')) link.remove()
  for (const note of selectAll(page, 'li[id^=footnote-], li[id^=endnote-]'))
    note.setAttribute('class', 'footnote')
  return assemble(partsOf(page.body))
}
