import {
  LIMITS,
  parseDiscourse,
  parseRstTree,
  segmentDiscourse,
  toDependencies,
} from '@sumo/discourse-parser'
import { depths } from '@sumo/mst-decoder'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ARTICLE, withEdus } from './support'

const TEXT =
  'The council closed the bridge because the river had risen. If the rain stops, it will open on Monday.'
const EDUS = [
  'The council closed the bridge',
  'because the river had risen.',
  'If the rain stops,',
  'it will open on Monday.',
]

describe('the bundled model', () => {
  it('splits clauses', async () => {
    expect((await segmentDiscourse(TEXT)).map(({ text }) => text)).toEqual(EDUS)
  })

  it.each(['li', 'hirao'] as const)(
    'hangs a subordinate clause from its main clause, by %s',
    async (scheme) => {
      const { units } = await parseDiscourse(TEXT, { scheme })
      expect(units.map(({ head }) => head)).toEqual([-1, 0, 3, 0])
      expect(units[2]).toMatchObject({ relation: 'contingency-condition', multinuclear: false, sentence: 1 })
    },
  )

  it('builds a binary RST tree with the same clauses as satellites', async () => {
    const tree = await parseRstTree(TEXT)
    expect(tree.edus).toEqual(EDUS)
    expect(tree.nodes).toHaveLength(7)
    expect(toDependencies(tree, 'li').heads.slice(1, 3)).toEqual([0, 3])
  })

  it('gives a tree over sentences', async () => {
    const { units } = await parseDiscourse(TEXT, { unit: 'sentence' })
    expect(units).toMatchObject([{ text: `${EDUS[0]} ${EDUS[1]}`, head: -1 }, { head: 0 }])
  })
})

it('parses the same whatever the line ends, the wrapping and the quotes', async () => {
  const treeOf = async (text: string) =>
    (await parseDiscourse(text)).units.map(({ head, relation }) => [head, relation])
  const expected = await treeOf(ARTICLE)
  expect(await treeOf(ARTICLE.replaceAll('\n', '\r\n'))).toEqual(expected)
  expect(
    await treeOf(ARTICLE.replace(/(?<=\w)'(?=\w)/g, '’').replace(/(?<=[a-z,]) (?=[a-z])/g, '\xa0')),
  ).toEqual(expected)
})

it('keeps the EDUs that a document brings', async () => {
  const { units } = await parseDiscourse(withEdus('The council|closed the bridge because it shook.'))
  expect(units.map(({ text }) => text)).toEqual(['The council', 'closed the bridge because it shook.'])
})

it('puts every word of any text into one unit of one tree', async () => {
  const pieces = [
    ...TEXT.split(' '),
    ...'"—(),.\n😀日本\u200b\xad'.split(/(?:)/u),
    "n't",
    "'s",
    '\n\n',
    'constructor',
    '__proto__',
    'x'.repeat(300),
  ]
  const texts = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', '')), { maxLength: 40 })
    .map((parts) => parts.flat().join(''))
  const letters = (text: string) => text.replace(/\P{L}/gu, '')
  const property = fc.asyncProperty(texts, async (text) => {
    const { units } = await parseDiscourse(text)
    expect(units.map(({ start, end }) => text.slice(start, end))).toEqual(units.map((unit) => unit.text))
    expect(letters(units.map((unit) => unit.text).join(''))).toBe(letters(text))
    expect(depths(units.map(({ head }) => head)).filter((depth) => depth === 1)).toHaveLength(
      Math.min(1, units.length),
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

it('gives one tree for a document so long that heads are sought only nearby and in the opening', async () => {
  const { units } = await parseDiscourse(Array.from({ length: 1000 }, (_, index) => `Dog ${index} ran home.`))
  const heads = units.map(({ head }) => head)
  expect(depths(heads)).toHaveLength(1000)
  expect(heads.filter((head) => head < 0)).toHaveLength(1)
  expect(heads.filter((head, unit) => head >= 10 && Math.abs(head - unit) > 250)).toEqual([])
}, 60_000)

it.each([
  ['word '.repeat(LIMITS.words + 1), '20,001 words, past the limit of 20,000'],
  ['x'.repeat(LIMITS.characters + 1), '250,001 characters'],
  [Array<string>(LIMITS.sentences + 1).fill('No.'), '4,001 sentences'],
  [
    {
      text: 'One two.',
      edus: [
        { start: 4, end: 8 },
        { start: 0, end: 3 },
      ],
    },
    'edus[1] must follow the one before',
  ],
  [{ text: 'One two.', syntax: [[]] }, 'syntax needs sentences'],
])('refuses bad input %#', async (input, message) => {
  await expect(parseDiscourse(input)).rejects.toThrow(message)
})

it('names the schemes that a model has', async () => {
  await expect(parseDiscourse(TEXT, { scheme: 'chain' })).rejects.toThrow(
    'scheme must be one of li, hirao, got "chain"',
  )
})
