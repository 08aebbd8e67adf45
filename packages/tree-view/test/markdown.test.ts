import { buildSummary, lead } from '@sumo/selection'
import { renderMarkdown } from '@sumo/tree-view'
import { expect, it } from 'vitest'

it("gives a line of several clauses its speaker and its first clause's time", () => {
  const text = 'The bridge, which is old, will shut. It opens in May.'
  const ranges = [
    [0, 11],
    [12, 25],
    [26, 36],
    [37, 53],
  ]
  const summary = buildSummary(
    {
      text,
      blocks: [{ kind: 'paragraph', start: 0, end: 53, speaker: 'Ana' }],
      sentences: [
        { start: 0, end: 36 },
        { start: 37, end: 53 },
      ],
      origins: ranges.map(([start, end], index) => ({
        start,
        end,
        time: { start: 65 * index, end: 65 * index + 5 },
      })),
    },
    ranges.map(([start, end]) => ({ text: text.slice(start, end), start, end, score: 1 })),
    [0, 2, 3],
  )
  expect(renderMarkdown(summary, { title: 'call_1.vtt' })).toBe(
    '## call_1.vtt\n\n- **Ana:** The bridge will shut. (0:00)\n- **Ana:** It opens in May. (3:15)\n',
  )
})

it("keeps a document's markup as text", () => {
  const summary = lead(['# See <b>*this*</b> &amp; [it](x) \x1b[2J', '1. `a_b` _c_'])
  expect(renderMarkdown(summary)).toBe(
    '- \\# See \\<b>\\*this\\*\\</b> \\&amp; \\[it\\](x) ␛\\[2J\n- 1\\. \\`a_b\\` \\_c\\_\n',
  )
})
