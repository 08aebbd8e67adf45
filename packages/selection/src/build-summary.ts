import { unwrap, type Document, type Range } from '@sumo/text'
import { joinClauses } from './clauses'
import type { Candidate, Summary, Unit } from './types'

/** What a method may add to its `Summary`. */
export interface SummaryExtras extends Pick<Summary, 'steps' | 'warnings'> {
  /** The sentences that the units are clauses of. By default the document's own `sentences`. */
  sentences?: Range[]
}

/** One line for each sentence that has a selected unit. A unit in no sentence is a line by itself. */
function linesOf(text: string, selected: Unit[], sentences: Range[]): string[] {
  const lines: string[] = []
  let next = 0
  for (let first = 0; first < selected.length;) {
    while (next < sentences.length && sentences[next].end <= selected[first].start) next++
    const sentence = sentences[next]
    let end = first + 1
    if (sentence && sentence.start < selected[first].end) {
      while (end < selected.length && selected[end].start < sentence.end) end++
      lines.push(joinClauses(text, sentence, selected.slice(first, end)))
    } else lines.push(unwrap(selected[first].text))
    first = end
  }
  return lines.filter(Boolean)
}

/**
 * Builds the `Summary` of any method from its units, in document order, and the indices that it selected.
 * Selected clauses of one sentence are joined into one line, without dangling commas, quotes or brackets.
 */
export function buildSummary(
  document: Document,
  units: (Candidate & { head?: number; relation?: string })[],
  selected: number[],
  extras: SummaryExtras = {},
): Summary {
  const { text, blocks } = document
  const built = units.map(({ text, start, end, score, head = -1, relation }) => {
    const unit: Unit = { text, start, end, score, head, selected: false }
    if (relation !== undefined) unit.relation = relation
    return unit
  })
  for (const index of selected) {
    if (!built[index])
      throw new RangeError(`buildSummary: selected ${index}, not one of ${units.length} units`)
    built[index].selected = true
  }
  const chosen = built.filter((unit) => unit.selected)
  const lines = linesOf(text, chosen, extras.sentences ?? document.sentences ?? [])
  const warnings = [...(extras.warnings ?? [])]
  if (chosen.length === 0 && units.some((unit) => unit.text.trim() !== '')) {
    warnings.push('The summary is empty, because nothing fits within the length limit.')
  }
  return {
    text,
    ...(blocks && { blocks }),
    summary: lines.join('\n'),
    units: built,
    ...(extras.steps && { steps: extras.steps }),
    ...(warnings.length > 0 && { warnings }),
  }
}
