import type { Example, Range } from './types'

/** Where each occurrence of `quote` stands in `text`, whatever white space parts its words. */
function occurrences(text: string, quote: string): Range[] {
  const [first, ...rest] = quote.trim().split(/\s+/)
  const found: Range[] = []
  if (first === '') return found
  for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
    let end = start + first.length
    const matches = rest.every((word) => {
      while (/\s/.test(text.charAt(end))) end++
      end += word.length
      return text.startsWith(word, end - word.length)
    })
    if (matches) found.push({ start, end })
  }
  return found
}

/**
 * Where an example's `evidence` stands in its text, in reading order. A sentence that recurs, such as "Yeah." in a
 * meeting, is taken where it is nearest to its neighbours in the list. One that is not in the text is left out.
 */
export function locateEvidence({ text, evidence = [] }: Pick<Example, 'text' | 'evidence'>): Range[] {
  const choices = evidence.map((quote) => occurrences(text, quote)).filter(({ length }) => length > 0)
  // Viterbi: the path through the choices that skips the least text, with steps backwards counted twice.
  let paths: { range: Range; cost: number; previous?: (typeof paths)[number] }[] = []
  for (const ranges of choices) {
    paths = ranges.map((range) => {
      let best: (typeof paths)[number] = { range, cost: paths.length > 0 ? Infinity : 0 }
      for (const previous of paths) {
        const gap = range.start - previous.range.end
        const cost = previous.cost + (gap < 0 ? -2 * gap : gap)
        if (cost < best.cost) best = { range, cost, previous }
      }
      return best
    })
  }
  const located: Range[] = []
  let path: (typeof paths)[number] | undefined = paths.sort((one, other) => one.cost - other.cost)[0]
  for (; path; path = path.previous) located.push(path.range)
  return located.sort((one, other) => one.start - other.start)
}
