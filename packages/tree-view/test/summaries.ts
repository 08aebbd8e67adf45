import { buildSummary } from '@sumo/selection'
import { sentencesOf, toDocument, withBlocks } from '@sumo/text'

/** A summary of a text or a list, with the given heads. Scores fall from the first unit to the last. */
export function summaryOf(input, heads: number[], selected: number[], extras = {}) {
  const document = withBlocks(toDocument(input))
  const units = sentencesOf(document).map((unit, index) => ({
    ...unit,
    score: 1 / (index + 1),
    head: heads[index],
  }))
  return buildSummary(document, units, selected, extras)
}

export const bridge = summaryOf(
  'Bridge to close\n\nThe old bridge will\nshut in May. It is cracked. The cracks are deep. Work takes two years.\n\n' +
    '```\nclose(bridge)\n```\n\n1. Buses will go round.\n2. Fares stay.',
  [-1, -1, 1, 2, 1, -1, -1, 6],
  [1, 6],
  { steps: [{ heads: [-1, -1, 1, 2, 3, -1, 4, 6] }], warnings: ['Mind the gap.'] },
)

const clauses = ['The bridge,', 'which is old,', 'will shut', 'because it cracked.', 'Buses go round.']
const clauseDocument = toDocument(clauses)

export const discourse = buildSummary(
  { text: clauses.join(' ') },
  sentencesOf(clauseDocument).map((unit, index) => ({
    ...unit,
    score: 1,
    head: [-1, 0, 0, 2, 0][index],
    relation: ['root', 'elaboration-attribute', 'same-unit', 'causal-cause', 'joint'][index],
  })),
  [0, 2, 4],
  {
    sentences: [
      { start: 0, end: 55 },
      { start: 56, end: 71 },
    ],
  },
)

export const hostile = summaryOf(
  [
    '</script><script>document.title = "run"</script>',
    '<img src=x onerror="document.title = 1"> \x1b[2J\x9b1m &amp;',
  ],
  [-1, 0],
  [0],
  { warnings: ['<b>bold</b>'] },
)
hostile.units[1].relation = '"><u>\x1b]0;x\x07'

export function chain(length: number) {
  const indices = [...Array(length).keys()]
  return summaryOf(
    indices.map((index) => `Sentence ${index} follows.`),
    indices.map((index) => index - 1),
    [0],
  )
}

/** Two documents summarized as one: a report with pages and sections, and a call with speakers and times. */
export const joint = (() => {
  const parts = [
    { text: 'Costs', kind: 'heading', page: 1 },
    { text: 'Repairs cost £2m.', page: 1, source: { start: 40, end: 57 } },
    { text: 'Dates', kind: 'heading', page: 2 },
    { text: 'Work starts in May.', page: 2 },
    { text: 'So it starts in May.', speaker: 'Ana', time: { start: 65, end: 68 } },
    { text: 'It will be late.', speaker: 'Bo', time: { start: 3725, end: 3727 } },
  ]
  const { text, sentences } = toDocument(parts.map((part) => part.text))
  const spans = parts.map((part, index) => ({ kind: 'paragraph', ...part, ...sentences![index] }))
  const summary = buildSummary(
    { text, blocks: spans, origins: spans },
    spans.map((span, index) => ({
      ...span,
      score: [0, 0.5, 0, 0.9, 0.8, 0.4][index],
      document: Number(index > 3),
    })),
    [1, 5],
  )
  for (const unit of summary.units.slice(4)) delete unit.section
  summary.units[4].reason = 'repeats'
  summary.units[5].needs = 1
  return summary
})()
