import { leadByWords, summarizeByDiscourse } from '@sumo/discourse-parser'
import { countWords, splitSentences, unwrap, type RstTree } from '@sumo/text'
import { describe, expect, it } from 'vitest'
import { ARTICLE, selectedIn, withEdus } from './support'

const METHODS = ['tree-knapsack', 'marcu', 'knapsack', 'coverage'] as const

/** From each node's parent, role and relation. */
function treeOf(eduCount: number, ...nodes: string[]): RstTree {
  return {
    edus: Array<string>(eduCount).fill(''),
    nodes: nodes.map((node) => {
      const [parent, role, relation = 'span'] = node.split(' ')
      return { parent: Number(parent), nuclearity: role === 'N' ? 'nucleus' : 'satellite', relation }
    }),
  }
}

describe('on a given tree', () => {
  const document = withEdus(
    'The dam held.|The dam is old|because the town is poor.|Rain fell on the old town.',
  )
  // 1 and 3 depend on 0, and 2 on 1.
  const tree = treeOf(4, '5 N', '4 N', '4 S cause', '6 S background', '5 S elaboration', '6 N', '-1 N')
  const WORDS = [
    ['the', 'dam', 'held'],
    ['the', 'dam', 'is', 'old'],
    ['because', 'the', 'town', 'is', 'poor'],
    ['rain', 'fell', 'on', 'the', 'old', 'town'],
  ]
  const tf = (word: string) => WORDS.flat().filter((other) => other === word).length
  const worth = (words: Iterable<string>) => [...words].reduce((sum, word) => sum + tf(word), 0)

  it("values an EDU as the paper does, or by its content words' log-tf", async () => {
    const scores = async (value: 'tf' | 'log-tf') =>
      (await summarizeByDiscourse(document, { tree, words: 9, value })).units.map(({ score }) => score)
    expect(await scores('tf')).toEqual([7, 10 / 2, 10 / 3, 11 / 2])
    const twice = Math.log2(3)
    expect(await scores('log-tf')).toEqual(
      [twice + 1, twice, (twice + 1) / 3, twice + 1].map((score) => expect.closeTo(score)),
    )
  })

  const objectives = {
    'tree-knapsack': (set: number[]) =>
      set.every((edu) => edu === 0 || set.includes([-1, 0, 1, 0][edu]))
        ? set.reduce((sum, edu) => sum + worth(WORDS[edu]) / [1, 2, 3, 2][edu], 0)
        : -1,
    knapsack: (set: number[]) => worth(set.flatMap((edu) => WORDS[edu])),
    coverage: (set: number[]) => worth(new Set(set.flatMap((edu) => WORDS[edu]))),
  }
  it.each(['tree-knapsack', 'knapsack', 'coverage'] as const)(
    '%s finds the best of all selections',
    async (method) => {
      const sets = Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].filter((edu) => (bits >> edu) & 1))
      for (let words = 2; words <= 18; words++) {
        const best = Math.max(
          ...sets.filter((set) => set.flatMap((edu) => WORDS[edu]).length <= words).map(objectives[method]),
        )
        const summary = await summarizeByDiscourse(document, {
          tree,
          method,
          words,
          value: 'tf',
          readable: false,
        })
        expect(objectives[method](selectedIn(summary))).toBeCloseTo(best, 9)
      }
    },
  )

  it('marcu takes EDUs by promotion', async () => {
    const summary = await summarizeByDiscourse(document, { tree, method: 'marcu', words: 10 })
    expect(summary.units.map(({ score }) => score)).toEqual([4, 2, 1, 3])
    expect(summary.summary).toBe('The dam held.\nRain fell on the old town.')
  })

  it('refuses a tree over other EDUs', async () => {
    await expect(summarizeByDiscourse('One.', { tree })).rejects.toThrow(
      'the tree has 4 EDUs and the document 1',
    )
  })
})

describe('readable lines', () => {
  const document = withEdus('The mayor,|who is new here,|denied|that the dam leaks.')
  const tree = treeOf(
    4,
    '4 N',
    '4 S elaboration',
    '5 N same-unit',
    '6 N',
    '5 N same-unit',
    '6 S attribution',
    '-1 N',
  )

  it('keep an interrupted clause and its attribution together, without the commas of a dropped aside', async () => {
    expect((await summarizeByDiscourse(document, { tree, words: 7 })).summary).toBe(
      'The mayor denied that the dam leaks.',
    )
    expect(selectedIn(await summarizeByDiscourse(document, { tree, words: 6, readable: false }))).toEqual([
      0, 3,
    ])
  })

  it('keep a restrictive clause, and may drop a reason', async () => {
    const input = withEdus('The town pays those|who qualify|because the law is clear.|It is rich.')
    const flat = treeOf(4, '4 N', '4 S elaboration', '4 S cause', '4 S background', '-1 N')
    const summaries = await Promise.all(
      [7, 9].map((words) => summarizeByDiscourse(input, { tree: flat, words })),
    )
    expect(summaries.map(({ summary }) => summary)).toEqual([
      'The town pays those who qualify.',
      'The town pays those who qualify.\nIt is rich.',
    ])
  })

  it('hold no heading, code or repeat, and need none as a parent', async () => {
    const parts = {
      heading: 'Dam holds',
      paragraph: 'The dam held. The town is safe. The dam held.',
      code: 'dam.hold(town, dam)',
    }
    const text = Object.values(parts).join('\n\n')
    const blocks = Object.entries(parts).map(([kind, part]) => ({
      kind,
      start: text.indexOf(part),
      end: text.indexOf(part) + part.length,
    }))
    for (const method of METHODS) {
      const { summary, units } = await summarizeByDiscourse({ text, blocks }, { method, words: 100 })
      expect(summary).toBe('The dam held.\nThe town is safe.')
      expect(units.filter(({ selected, head }) => selected && head >= 0 && !units[head].selected)).toEqual([])
    }
  })
})

describe.each(METHODS)('%s, from raw text', (method) => {
  it.each([25, 60, 150])('keeps within %i words', async (words) => {
    const { summary, units } = await summarizeByDiscourse(ARTICLE, { method, words })
    expect(countWords(summary)).toBeLessThanOrEqual(words)
    expect(countWords(summary)).toBeGreaterThan(words / 2)
    expect(summary).not.toMatch(/^[,;:]|[,;:]$/m)
    if (method === 'tree-knapsack')
      expect(units.filter(({ selected, head }) => selected && head >= 0 && !units[head].selected)).toEqual([])
  })

  it('gives three whole sentences by default, and whole sentences when asked', async () => {
    const sentences = splitSentences(ARTICLE).map(({ text }) => unwrap(text))
    const lines = (await summarizeByDiscourse(ARTICLE, { method })).summary.split('\n')
    expect(lines).toHaveLength(3)
    lines.push(
      ...(await summarizeByDiscourse(ARTICLE, { method, words: 70, unit: 'sentence' })).summary.split('\n'),
    )
    expect(sentences).toEqual(expect.arrayContaining(lines))
  })

  it('copes with next to no text', async () => {
    const summaries = await Promise.all(
      ['', ' \n', ['', 'It is.'], '!!!'].map((input) => summarizeByDiscourse(input, { method, words: 5 })),
    )
    expect(summaries.map(({ summary }) => summary)).toEqual(['', '', 'It is.', '!!!'])
  })
})

it('warns of a text that is not English', async () => {
  const { warnings } = await summarizeByDiscourse(
    'Der Damm hielt, obwohl der Fluss über Nacht stark gestiegen war. '.repeat(6),
  )
  expect(warnings).toEqual([expect.stringContaining('English')])
})

it.each([
  { method: 'best' },
  { unit: 'word' },
  { value: 'idf' },
  { words: 0 },
  { words: 5, ratio: 0.5 },
  { model: 'gum' },
])('refuses %j', async (options) => {
  await expect(summarizeByDiscourse('It is.', options as object)).rejects.toThrow(Object.keys(options)[0])
})

it('leads with exactly the first words', () => {
  const text = 'The dam held. The town is\nsafe. Rain fell.'
  expect([3, 5, 99].map((words) => leadByWords(text, words).summary)).toEqual([
    'The dam held.',
    'The dam held.\nThe town',
    'The dam held.\nThe town is safe.\nRain fell.',
  ])
  expect(leadByWords(text, 5).units.map((unit) => unit.text)).toEqual([
    'The dam held.',
    'The town',
    'is\nsafe.',
    'Rain fell.',
  ])
})
