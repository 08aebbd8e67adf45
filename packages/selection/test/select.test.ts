import {
  buildSummary,
  checkLength,
  eligibleUnits,
  lead,
  resolveBudget,
  selectKnapsack,
  selectLead,
  selectTopK,
  selectTree,
} from '@sumo/selection'
import { sentencesOf, toDocument, withBlocks } from '@sumo/text'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

function scored(rows) {
  const document = toDocument(rows.map(([text]) => text))
  const units = sentencesOf(document).map((unit, index) => ({
    ...unit,
    score: rows[index][1],
    head: rows[index][2] ?? -1,
  }))
  return { document, units }
}
const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length
const sum = (indices, value) => indices.reduce((total, index) => total + value(index), 0)

const sentence = fc
  .array(fc.constantFrom('a', 'b', ',', 'c\nd'), { minLength: 1, maxLength: 6 })
  .map((words) => words.join(' '))
const problems = fc
  .array(fc.tuple(sentence, fc.integer({ min: -5, max: 9 }), fc.nat(), fc.nat(4)), { maxLength: 8 })
  .map((rows) => ({
    ...scored(rows.map(([text, score, head], index) => [text, score, (head % (index + 1)) - 1])),
    eligible: rows.map((row) => row[3] > 0),
  }))
const check = (...parts) =>
  fc.assert((fc.property as (...all: unknown[]) => never)(...parts), { seed: 2, numRuns: 400 })

const selectors = {
  lead: selectLead,
  topK: selectTopK,
  blocking: (units, budget, options) => selectTopK(units, budget, { ...options, blockTrigrams: true }),
  knapsack: selectKnapsack,
  tree: selectTree,
}

describe.each(Object.entries(selectors))('%s', (name, select) => {
  test('gives exactly k eligible sentences, or all there are', () => {
    check(problems, fc.integer({ min: 1, max: 9 }), ({ units, eligible }, sentences) => {
      const selected = select(units, resolveBudget(units, { sentences }), { eligible })
      expect(selected).toHaveLength(Math.min(sentences, eligible.filter(Boolean).length))
      expect(selected).toEqual([...new Set(selected)].filter((index) => eligible[index]).sort())
    })
  })

  test('never prints more words than the limit, nor none where something fits', () => {
    check(problems, fc.integer({ min: 1, max: 20 }), ({ document, units }, words) => {
      const { summary } = buildSummary(document, units, select(units, resolveBudget(units, { words })))
      expect(wordsIn(summary)).toBeLessThanOrEqual(words)
      const fits = units.some((unit) => wordsIn(unit.text) <= words && (name !== 'tree' || unit.head < 0))
      expect(summary !== '').toBe(fits)
    })
  })

  test("keeps within the caller's own fractional costs", () => {
    const cost = (text) => text.length / 4
    check(problems, fc.integer({ min: 1, max: 40 }), ({ units }, quarters) => {
      const selected = select(units, resolveBudget(units, { budget: { limit: quarters / 4, cost } }))
      expect(sum(selected, (index) => cost(units[index].text))).toBeLessThanOrEqual(quarters / 4)
    })
  })
})

test.each(['knapsack', 'tree'])('%s finds the best selection that enumeration finds', (name) => {
  const lengths = fc
    .integer({ min: 1, max: 20 })
    .chain((limit) =>
      fc.constantFrom({ words: limit }, { budget: { limit: limit / 2, cost: (text) => text.length / 4 } }),
    )
  check(problems, lengths, ({ units }, length) => {
    for (const unit of units) unit.score = Math.abs(unit.score) + 1
    const budget = resolveBudget(units, length)
    const allowed = (set) =>
      sum(set, (index) => budget.costs[index]) <= budget.capacity &&
      (name !== 'tree' || set.every((index) => units[index].head < 0 || set.includes(units[index].head)))
    const value = (set) => sum(set, (index) => units[index].score)
    const subsets = Array.from({ length: 2 ** units.length }, (_, bits) =>
      [...units.keys()].filter((index) => (bits >> index) & 1),
    )
    const selected = selectors[name](units, budget)
    expect(allowed(selected)).toBe(true)
    expect(value(selected)).toBe(Math.max(...subsets.filter(allowed).map(value)))
  })
})

test.each(['The old bridge', 'Der größte Fluß', '旧大桥'])(
  'blocking passes over a second %j while others remain',
  (phrase) => {
    const { units } = scored([
      [`${phrase} shut.`, 3],
      [`So, ${phrase.toLowerCase()} is shut.`, 2],
      ['Buses go round.', 1],
    ])
    const budget = resolveBudget(units, { sentences: 2 })
    expect(selectTopK(units, budget)).toEqual([0, 1])
    expect(selectTopK(units, budget, { blockTrigrams: true })).toEqual([0, 2])
  },
)

test('a unit under an ineligible head depends on the ancestor above it', () => {
  const { units } = scored([
    ['a', 1, -1],
    ['b', 1, 0],
    ['c', 9, 1],
    ['d', 2, -1],
  ])
  expect(
    selectTree(units, resolveBudget(units, { sentences: 2 }), { eligible: [true, false, true, true] }),
  ).toEqual([0, 2])
})

test('selectors refuse broken units', () => {
  const budget = { costs: [1, 1], capacity: 1 }
  expect(() =>
    selectTopK(
      scored([
        ['a', 1],
        ['b', NaN],
      ]).units,
      budget,
    ),
  ).toThrow('selectTopK: unit 1 has the score NaN')
  expect(() => selectLead(scored([['a', 1]]).units, budget)).toThrow(
    'selectLead: costs has 2 entries for 1 units',
  )
  expect(() =>
    selectTree(
      scored([
        ['a', 1, 5],
        ['b', 1],
      ]).units,
      budget,
    ),
  ).toThrow('selectTree: unit 0 has the head 5')
  expect(() =>
    selectTree(
      scored([
        ['a', 1, 1],
        ['b', 1, 1],
      ]).units,
      budget,
      { eligible: [true, false] },
    ),
  ).toThrow('its own ancestor')
})

describe('lengths', () => {
  test('a ratio is a share of the words, rounded down', () => {
    const { units } = scored(Array(100).fill(['word', 1]))
    expect([0.29, 0.295, 1].map((ratio) => resolveBudget(units, { ratio }).capacity)).toEqual([29, 29, 100])
  })

  test.each([
    [{ sentences: 2, words: 9 }, 'length takes one limit, got sentences and words'],
    [{ sentences: 0 }, 'sentences must be a whole number of at least 1, got 0'],
    [{ words: 1.5 }, 'words must be a whole number'],
    [{ words: '9' }, 'got "9"'],
    [{ ratio: 20 }, 'ratio must be above 0 and at most 1, got 20'],
    [{ ratio: NaN }, 'got NaN'],
    [{ budget: { limit: 9 } }, 'budget.cost must be a function'],
    [{ budget: { limit: -1, cost: wordsIn } }, 'budget.limit must be a finite number above 0'],
    [3, 'length must be an object'],
  ])('%j is refused', (length, message) => {
    expect(() => checkLength(length as never)).toThrow(message)
    expect(() => lead('', length as never)).toThrow(message)
  })

  test('a cost that is not a number is refused', () => {
    expect(() => lead('One.', { budget: { limit: 9, cost: () => NaN } })).toThrow('got NaN for unit 0')
  })
})

describe('eligibleUnits', () => {
  const eligible = (document) => eligibleUnits(document, sentencesOf(document))

  test('rules out headings, repeats and bare punctuation, but not a sentence that repeats a heading', () => {
    const text = 'It shut\n\nIt shut. Buses go round the town.\n\n***\n\nBUSES go round\nthe town!'
    expect(eligible(withBlocks({ text }))).toEqual([false, true, true, false, false])
  })

  test('tells apart sentences that differ only in signs', () => {
    expect(
      eligible(toDocument(['It was -5.', 'It was 5.', 'Use C++.', 'Use C.', 'Pay $5.', 'Pay £5.'])),
    ).not.toContain(false)
  })

  test('allows what is not prose when there is nothing else', () => {
    expect(eligible(withBlocks({ text: '# One\n# Two\n# One' }))).toEqual([true, true, false])
  })
})

describe('lead', () => {
  const text = 'Bridge to close\n\nIt shuts in\nMay. It shuts in May. Buses go round. Shops object.'

  test('is the literal first three sentences without blocks, and the first prose with them', () => {
    expect(lead(text).summary).toBe('Bridge to close\nIt shuts in May.\nIt shuts in May.')
    expect(lead(withBlocks({ text })).summary).toBe('It shuts in May.\nBuses go round.\nShops object.')
  })

  test('stops at the first sentence that does not fit', () => {
    expect(
      lead(['Far too long to open with.', 'One two.', 'Three four five.', 'Six.'], { words: 4 }).summary,
    ).toBe('One two.')
  })

  test('warns when nothing fits, but not when there is nothing', () => {
    expect(lead('Two words.', { words: 1 })).toMatchObject({
      summary: '',
      warnings: [expect.stringContaining('nothing fits')],
    })
    expect(lead('')).toEqual({ text: '', summary: '', units: [] })
  })
})
