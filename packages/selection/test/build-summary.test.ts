import { buildSummary } from '@sumo/selection'
import { countWords } from '@sumo/text'
import fc from 'fast-check'
import { expect, test } from 'vitest'

/** Summarizes one sentence whose clauses are separated by ¦. */
function join(marked, selected) {
  const text = marked.replaceAll('¦', '')
  let done = 0
  const units = marked.split('¦').map((part) => {
    const start = done + part.length - part.trimStart().length
    done += part.length
    return { text: part.trim(), start, end: start + part.trim().length, score: 1 }
  })
  return buildSummary({ text }, units, selected, { sentences: [{ start: 0, end: text.length }] }).summary
}

test('builds the units, and carries nothing else over from a corpus record', () => {
  const record = { id: 'x', text: 'It\nshut. Why?' }
  const units = [
    { text: 'It\nshut.', start: 0, end: 8, score: 2 },
    { text: 'Why?', start: 9, end: 13, score: 1, head: 0, relation: 'topic' },
  ]
  const extras = { steps: [{ heads: [-1, -1] }], warnings: ['Careful.'] }
  expect(buildSummary(record, units, [1, 0], extras)).toEqual({
    text: record.text,
    summary: 'It shut.\nWhy?',
    units: [
      { ...units[0], head: -1, selected: true },
      { ...units[1], selected: true },
    ],
    ...extras,
  })
  expect(() => buildSummary(record, units, [2])).toThrow('buildSummary: selected 2, not one of 2 units')
})

test.each([
  ['It shut,¦ because it\nwas old.', [0, 1], 'It shut, because it was old.'],
  ['It shut,¦ because it was old.', [0], 'It shut.'],
  ['Because it was old,¦ the bridge shut.', [1], 'The bridge shut.'],
  ['The bridge,¦ which is old,¦ will shut.', [0, 2], 'The bridge will shut.'],
  ['The bridge¦ — an old one —¦ will shut.', [0, 2], 'The bridge will shut.'],
  ['If it rains,¦ as it may,¦ we stay.', [0, 1], 'If it rains, as it may.'],
  ['"It is over,"¦ she said.', [0], '"It is over."'],
  ['"It is over,¦ and we won,"¦ she said.', [0, 2], 'It is over, she said.'],
  ['She said:¦ “We won,¦ and they lost.”', [2], 'And they lost.'],
  ["'We don't know,¦ but the players' bus left,'¦ he said.", [0], "We don't know."],
  ['It shut¦ (as planned,¦ in May)¦ for good.', [0, 1, 3], 'It shut as planned, for good.'],
  ['It shut (in May)¦ because it was old.', [0], 'It shut (in May).'],
  ['It shut¦ (in May)¦.', [0, 2], 'It shut.'],
  ['Sales rose,¦ iPhones most.', [1], 'iPhones most.'],
  ['It fell,¦ .5 of it stayed.', [1], '.5 of it stayed.'],
  ["`` it is over ,¦ we won , ''¦ she said .", [0], 'it is over.'],
  ['因为下雨，¦我们在家，¦没有出门。', [1], '我们在家。'],
  ['因为下雨，¦我们在家，¦没有出门。', [0, 2], '因为下雨，没有出门。'],
])('joins %j at %j', (marked, selected, line) => {
  expect(join(marked, selected)).toBe(line)
})

test('a joined line keeps its words, gains none, and has nothing dangling', () => {
  const token = fc.constantFrom(
    'rain',
    'fell,',
    '(it',
    'so)',
    '"we',
    'won,"',
    '“no',
    'yes”',
    ',',
    '--',
    '[',
    ']',
    'U.S.;',
    "don't",
  )
  const clause = fc
    .array(token, { maxLength: 3 })
    .chain((before) =>
      fc.array(token, { maxLength: 3 }).map((after) => [...before, 'word', ...after].join(' ')),
    )
  const property = fc.property(
    fc.array(fc.tuple(clause, fc.boolean()), { minLength: 2, maxLength: 5 }),
    (rows) => {
      const selected = [...rows.keys()].filter((index) => rows[index][1])
      fc.pre(selected.length > 0 && selected.length < rows.length)
      const line = join(rows.map(([text]) => text).join('¦ '), selected)
      const source = selected.map((index) => rows[index][0]).join(' ')
      const count = (mark) => line.split(mark).length - 1
      expect(line.toLowerCase().match(/\w+/g)).toEqual(source.toLowerCase().match(/\w+/g))
      expect(countWords(line)).toBeLessThanOrEqual(countWords(source))
      expect([count('('), count('['), count('“'), count('"') % 2]).toEqual([
        count(')'),
        count(']'),
        count('”'),
        0,
      ])
      expect(line).not.toMatch(/^[,;\s-]|[,;\s-]$/)
    },
  )
  fc.assert(property, { seed: 3, numRuns: 2000 })
})
