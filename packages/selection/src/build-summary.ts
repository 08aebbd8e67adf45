import { checkOptionNames } from '@sumo/internal/options'
import { unwrap, type Document, type Range } from '@sumo/text'
import { joinClauses } from './clauses'
import { provenanceOf, spoken } from './provenance'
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
    const { speaker } = selected[first]
    let end = first + 1
    if (sentence && sentence.start < selected[first].end) {
      while (end < selected.length && selected[end].start < sentence.end) end++
      lines.push(spoken(joinClauses(text, sentence, selected.slice(first, end)), speaker))
    } else lines.push(spoken(unwrap(selected[first].text), speaker))
    first = end
  }
  return lines.filter(Boolean)
}

/**
 * Builds the `Summary` of any method from its units, in document order, and the indices that it selected.
 * Selected clauses of one sentence are joined into one line, without dangling commas, quotes or brackets. Each unit
 * gets the page, section, speaker, time and source that the document has for it.
 */
export function buildSummary(
  document: Document,
  units: (Candidate & { head?: number; relation?: string; document?: number })[],
  selected: number[],
  extras: SummaryExtras = {},
): Summary {
  checkOptionNames('buildSummary', extras, ['sentences', 'steps', 'warnings'])
  const { text, blocks, markup } = document
  const provenance = provenanceOf(document, units)
  const built = units.map(({ text, start, end, score, head = -1, relation, document }, index) => {
    const unit: Unit = { text, start, end, score, head, selected: false }
    if (relation !== undefined) unit.relation = relation
    if (document !== undefined) unit.document = document
    return Object.assign(unit, provenance[index])
  })
  for (const index of selected) {
    if (!built[index])
      throw new RangeError(`buildSummary: selected ${index}, not one of ${units.length} units`)
    built[index].selected = true
  }
  const chosen = built.filter((unit) => unit.selected)
  const lines = linesOf(text, chosen, extras.sentences ?? document.sentences ?? [])
  const warnings = [...new Set([...(document.warnings ?? []), ...(extras.warnings ?? [])])]
  if (chosen.length === 0 && units.some((unit) => unit.text.trim() !== '')) {
    warnings.push('The summary is empty, because nothing fits within the length limit.')
  }
  return {
    text,
    ...(blocks && { blocks }),
    ...(markup && { markup }),
    summary: lines.join('\n'),
    units: built,
    ...(extras.steps && { steps: extras.steps }),
    ...(warnings.length > 0 && { warnings }),
  }
}
