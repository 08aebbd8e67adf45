import { FileError } from '@sumo/internal/file-error'
import { countWords, type Document, type Range } from '@sumo/text'
import { assemble, type Part } from '../parts/assemble'
import { ArticleFinder, findWrappers } from './article'
import { markBoilerplate } from './boilerplate'
import { parseHtml } from './dom'
import { findHidingRules } from './hidden'
import { partsOf } from './parts-of'
import { askReadability } from './readability'

const wordsIn = (parts: Part[]): number => parts.reduce((sum, { text }) => sum + countWords(text), 0)

/** The article of a web page, with the place in `html` of all its text. */
export async function readHtml(html: string, file: string): Promise<Document> {
  const root = parseHtml(html, file, true)
  const rules = findHidingRules(root)
  const verdict = askReadability(root, rules)
  const wrappers = findWrappers(verdict)
  const formulas: Range[] = []
  const finder = new ArticleFinder(partsOf(root, { html, rules, wrappers, formulas }), verdict, wrappers)
  const { article, leftOut } = finder.find()
  if (article.length === 0)
    throw new FileError(file, 'has no article text; if scripts build the page, save it from a browser')
  markBoilerplate(article, (part) => finder.isBeside(part))

  // Every page has a line or two that is no part of its article. More may be a mistake.
  const others = wordsIn(leftOut)
  const warnings =
    others > 0.25 * wordsIn(article)
      ? [`${others} words of prose were left out, as no part of the page's article.`]
      : []
  return {
    ...(await assemble(article, warnings)),
    markup: { format: 'html', length: html.length, inlines: formulas },
  }
}
