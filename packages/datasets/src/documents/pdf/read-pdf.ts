import { causeOf } from '@sumo/internal/errors'
import type { Document } from '@sumo/text'
import { getDocumentProxy } from 'unpdf'
import { FileError } from '../../io/errors'
import { isGarbled } from '../format'
import { assemble, type Part } from '../parts'
import { endsSentence } from '../prose'
import { type Row, withoutRunningHeaders } from '../running-headers'
import { areApart, type BodyStyle, findBodyStyle, isLarge, isSmall } from './body-style'
import { toColumns } from './columns'
import { joinRow, type Line, toFragments, toRows, widthOf } from './lines'
import { toParts } from './paragraphs'
import { type Page, readPage } from './pieces'

interface PageRow extends Row {
  fragments: Line[]
  line: Line
}

const MOST_PAGES = 5000
/** The share of a page's height, at the top and at the bottom, that is margin. */
const MARGIN = 0.1

async function readPages(bytes: Buffer, file: string): Promise<Page[]> {
  // PDF.js would rebuild what it could of a partial download, and say nothing of the rest.
  if (!bytes.includes('%%EOF', -65_536)) throw new FileError(file, 'is a damaged PDF (it is cut short)')
  const pages: Page[] = []
  let pdf: Awaited<ReturnType<typeof getDocumentProxy>> | undefined
  try {
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true })
    if (pdf.numPages > MOST_PAGES)
      throw new FileError(file, `has ${pdf.numPages} pages, past the limit of ${MOST_PAGES}`)
    while (pages.length < pdf.numPages) {
      const page = await pdf.getPage(pages.length + 1)
      pages.push(await readPage(page))
      page.cleanup()
    }
    return pages
  } catch (error) {
    if (error instanceof FileError) throw error
    if ((error as Error).name === 'PasswordException') {
      throw new FileError(file, 'is an encrypted PDF; save a copy without the password')
    }
    throw new FileError(file, `is a damaged PDF (${causeOf(error)})`, pdf && `page ${pages.length + 1}`)
  } finally {
    await pdf?.destroy()
  }
}

function rowsOf(fragments: Line[], body: BodyStyle): PageRow[] {
  const rows = toRows(fragments)
  const lines = rows.map(joinRow)
  return lines.map((line, index) => ({
    fragments: rows[index],
    line,
    text: line.text,
    spaceAbove: index > 0 && areApart(lines[index - 1], line, body),
    isLarge: isLarge(line, body),
  }))
}

/** Takes out the headers and footers that no other page repeats, which only their place gives away. */
function takeMarginalia(rows: PageRow[], height: number, isFirstPage: boolean, body: BodyStyle): Part[] {
  const widest = (fragments: Line[]): number =>
    fragments.reduce((most, line) => Math.max(most, widthOf(line)), 0)
  const columnWidth = widest(rows.flatMap(({ fragments }) => fragments))
  const isMarginal = ({ line, text, fragments }: PageRow): boolean =>
    Math.min(line.baseline, height - line.baseline) < MARGIN * height &&
    !isLarge(line, body) &&
    !endsSentence(text) &&
    (isSmall(line, body) || widest(fragments) < 0.6 * columnWidth)
  const isTitle = ({ line, fragments }: PageRow): boolean =>
    isFirstPage && fragments.length === 1 && !isSmall(line, body)
  const taken: PageRow[] = []
  if (rows.length > 1 && rows[1].spaceAbove && isMarginal(rows[0]) && !isTitle(rows[0]))
    taken.push(...rows.splice(0, 1))
  const last = rows.at(-1)
  if (last?.spaceAbove && isMarginal(last)) taken.push(...rows.splice(-1))
  return taken.map(({ text }) => ({ kind: 'caption', text }))
}

function checkReadable(pages: PageRow[][], file: string): void {
  const blank = pages.filter((rows) => rows.length === 0).length
  if (blank > pages.length / 2) {
    const where = blank === pages.length ? '' : ` on ${blank} of its ${pages.length} pages`
    throw new FileError(file, `is a PDF with no text${where}; if it is scanned, run OCR on it first`)
  }
  if (isGarbled(pages.flatMap((rows) => rows.map(({ text }) => text)).join(''), 0.2)) {
    throw new FileError(file, 'is a PDF whose fonts do not say which letters they draw; run OCR on it first')
  }
}

/** Rebuilds paragraphs and their order from where the text stands on each page. */
export async function readPdf(bytes: Buffer, file: string): Promise<Document> {
  const pages = await readPages(bytes, file)
  const fragments = pages.map(({ pieces }) => toFragments(pieces))
  const body = findBodyStyle(fragments)
  const rows = withoutRunningHeaders(fragments.map((ofPage) => rowsOf(ofPage, body)))
  checkReadable(rows, file)
  const marginalia = rows.flatMap((ofPage, page) =>
    takeMarginalia(ofPage, pages[page].height, page === 0, body),
  )
  const columns = rows.flatMap((ofPage) => toColumns(ofPage.flatMap((row) => row.fragments)))
  return assemble([...toParts(columns, body), ...marginalia])
}
