import { lead } from '@sumo/selection'
import { countWords, withBlocks } from '@sumo/text'
import { expect, it } from 'vitest'

it('gives each unit the section, page, time and source that the document has for it', () => {
  const { units, warnings } = lead({
    text: 'Tolls\n\nCars & vans pay. Bikes do not.',
    blocks: [
      { kind: 'heading', start: 0, end: 5 },
      { kind: 'paragraph', start: 7, end: 37 },
    ],
    origins: [
      { start: 7, end: 12, page: 1, time: { start: 1, end: 2 }, source: { start: 100, end: 105 } },
      { start: 12, end: 13, page: 2, time: { start: 2, end: 3 }, source: { start: 105, end: 110 } },
      { start: 13, end: 37, page: 2, time: { start: 3, end: 5 }, source: { start: 120, end: 144 } },
    ],
    warnings: ['Page 3 has no text.'],
  })
  expect(Object.keys(units[0])).not.toContain('page')
  expect(units.slice(1)).toMatchObject([
    {
      section: 'Tolls',
      page: 1,
      time: { start: 1, end: 5 },
      source: [
        { start: 100, end: 110 },
        { start: 120, end: 130 },
      ],
    },
    { section: 'Tolls', page: 2, time: { start: 3, end: 5 }, source: [{ start: 131, end: 144 }] },
  ])
  expect(warnings).toEqual(['Page 3 has no text.'])
})

it("keeps each line's speaker, within a limit in words", () => {
  const talk = withBlocks({ text: 'Ana Ruiz: Is it shut?\nBo: It is. We open in May.\nAna Ruiz: Good.' })
  expect(lead(talk).summary).toBe('Ana Ruiz: Is it shut?\nBo: It is.\nBo: We open in May.')
  for (let words = 5; words < 18; words++)
    expect(countWords(lead(talk, { words }).summary)).toBeLessThanOrEqual(words)
})
