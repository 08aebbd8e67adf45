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
