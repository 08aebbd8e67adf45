import { type Document, inferBlocks } from '@sumo/text'
import { mendHyphens } from './hyphens'
import { markBibliography } from './parts'
import { endsSentence, startsLowerCase } from './prose'
import { type Row, withoutRunningHeaders } from './running-headers'

/** Where there are no form feeds, lines such as "Page 2 of 9" or "- 2 -" still show where pages end. */
const PAGE_LINE = /^[ \t]*(?:\[?page \d+(?: of \d+)?\]?|- ?\d+ ?-)[ \t]*$/gim

function rowsOf(page: string): (Row & { line: string })[] {
  return page.split('\n').flatMap((line, index, lines) => {
    const text = line.trim()
    return text === '' ? [] : [{ line, text, spaceAbove: index > 0 && lines[index - 1].trim() === '' }]
  })
}

function joinPages(text: string): string {
  const paged = text.includes('\f') ? text : text.replace(PAGE_LINE, '\f')
  if (!paged.includes('\f')) return text
  const lines: string[] = []
  let last = ''
  for (const rows of withoutRunningHeaders(paged.split('\f').map(rowsOf))) {
    rows.forEach((row, index) => {
      const isBreak = index > 0 ? row.spaceAbove : endsSentence(last) && !startsLowerCase(row.text)
      if (isBreak && lines.length > 0) lines.push('')
      lines.push(row.line)
      last = row.text
    })
  }
  return lines.join('\n')
}

/** The text stays as it was written, hard wraps included, but for running headers and words split by a hyphen. */
export async function readPlainText(written: string): Promise<Document> {
  const [text] = await mendHyphens([joinPages(written)])
  return markBibliography({ text, blocks: inferBlocks(text) })
}
