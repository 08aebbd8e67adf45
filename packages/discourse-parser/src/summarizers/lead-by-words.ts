import { buildSummary, checkLength, type Summary } from '@sumo/selection'
import { countWords, sentencesOf, toDocument, type Document, type Range } from '@sumo/text'
import { spansOf } from '../parse'

/** The LEAD baseline of Yoshida et al. (2014): the first `words` words. The sentence that is cut makes two units. */
export function leadByWords(input: string | string[] | Document, words: number): Summary {
  checkLength({ words: words ?? NaN })
  const document = toDocument(input)
  const ranges: Range[] = []
  const selected: number[] = []
  let left = words
  for (const { text, start, end, speaker = '' } of sentencesOf(document)) {
    left -= countWords(speaker)
    let [kept, rest] = [0, text.length]
    for (const { 0: stretch, index } of text.matchAll(/\S+/g)) {
      left -= countWords(stretch)
      if (left < 0) {
        rest = index
        break
      }
      kept = index + stretch.length
    }
    if (kept > 0) selected.push(ranges.push({ start, end: start + kept }) - 1)
    if (rest < text.length) ranges.push({ start: start + rest, end })
  }
  const units = spansOf(document.text, ranges).map((span, index) => ({ ...span, score: 1 / (index + 1) }))
  return buildSummary(document, units, selected, { sentences: [] })
}
