import { isProse, splitWords, unwrap, type Document, type Span } from '@sumo/text'

/** Quotes, commas and stops, which do not make a repeat new. Signs such as "-" and "$" do. */
const INCIDENTAL = /['"`‘’“”]|[.,!?。](?!\d)/g

/** For each unit, in document order, whether it starts outside every block that is not prose. */
function proseUnits({ blocks = [] }: Document, units: Span[]): boolean[] {
  let next = 0
  return units.map(({ start }) => {
    while (next < blocks.length && blocks[next].end <= start) next++
    return next === blocks.length || blocks[next].start > start || isProse(blocks[next].kind)
  })
}

/** Clears the marks of all units that are not wanted, unless that would clear every mark. */
function narrow(marks: boolean[], wanted: boolean[]): boolean[] {
  const narrowed = marks.map((mark, index) => mark && wanted[index])
  return narrowed.includes(true) ? narrowed : marks
}

/**
 * For each unit, whether a summary may hold it. Headings, code, tables, captions, bylines and units without a word
 * may not, unless the document has nothing else. Nor may a repeat of an earlier eligible unit, whatever its case,
 * wrapping, quotes, commas and stops.
 */
export function eligibleUnits(document: Document, units: Span[]): boolean[] {
  const visible = units.map(({ text }) => text.trim() !== '')
  const worded = narrow(
    visible,
    units.map(({ text }) => /[a-z\d]/i.test(text) || splitWords(text).length > 0),
  )
  const seen = new Set<string>()
  return narrow(worded, proseUnits(document, units)).map((eligible, index) => {
    const key = unwrap(units[index].text).toLowerCase().replace(INCIDENTAL, '').trim()
    if (!eligible || seen.has(key)) return false
    seen.add(key)
    return true
  })
}
