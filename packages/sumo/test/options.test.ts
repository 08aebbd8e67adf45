import { createSummarizer, summarize } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { describe, expect, test } from 'vitest'
import { article, inventSentences, rootsOf, selectedOf, wordsIn } from './support'

const spanOf = (text, quote) => ({ start: text.indexOf(quote), end: text.indexOf(quote) + quote.length })
const LENGTHS = [{ sentences: 3 }, { sentences: 9 }, { words: 70 }, { sentences: 2, flexible: true }]

describe.each(['default', 'news'])('with %s', async (name) => {
  const summarizer = await createSummarizer({ model: await loadModel(name) })
  const scored = await summarizer.score(article)
  const keep = [spanOf(article, 'set their watches')]

  test('a kept span is in the summary, within its limit', () => {
    for (const length of [...LENGTHS, { sentences: 1 }, { sentences: 5, coherent: true }]) {
      const result = scored.cut({ ...length, keep })
      expect(result.summary).toContain('Children set their watches by it.')
      expect(wordsIn(result.summary)).toBeLessThanOrEqual(length.words ?? Infinity)
      if (!length.words && !length.flexible) expect(selectedOf(result)).toHaveLength(length.sentences)
    }
  })

  test('a span that does not fit, or holds nothing, is an error', () => {
    expect(() => scored.cut({ words: 5, keep })).toThrow('keep needs 6 words, and the limit is 5')
    expect(() => scored.cut({ keep: [{ start: 0, end: article.length }] })).toThrow(
      'sentences, and the limit is 3',
    )
    expect(() => scored.cut({ keep: [{ start: 1e6, end: 2e6 }] })).toThrow('keep[0] spans 1000000 to 2000000')
    expect(() => scored.cut({ keep: [{ start: 4 }] })).toThrow('keep[0] must have')
  })

  test('candidates are different, best first, and start with what cut gives', () => {
    for (const options of [...LENGTHS, { keep }]) {
      const candidates = scored.candidates(12, options)
      expect(candidates[0]).toEqual({ ...scored.cut(options), expected: expect.any(Number) })
      expect(new Set(candidates.map(({ summary }) => summary)).size).toBe(12)
      candidates.forEach((candidate, rank) => {
        expect(candidate.expected).toBeLessThanOrEqual((candidates[rank - 1]?.expected ?? Infinity) + 1e-9)
        expect(rootsOf(candidate)).toEqual(selectedOf(candidate))
        expect(wordsIn(candidate.summary)).toBeLessThanOrEqual(options.words ?? Infinity)
        if (options.keep) expect(candidate.summary).toContain('their watches')
      })
    }
    expect(() => scored.candidates(0)).toThrow('k must be a whole number')
  })

  test('an outline takes from every section', async () => {
    const parts = [article, ...[5, 6, 7].map((count) => inventSentences(count).join(' '))]
    const text = parts.map((part, index) => `# Part ${index}\n\n${part}`).join('\n\n')
    const sectionsOf = async (options) =>
      new Set(
        (await summarizer.summarize(text, options)).units
          .filter((unit) => unit.selected)
          .map(({ section }) => section),
      ).size
    expect(await sectionsOf({ sentences: 4 })).toBeLessThan(4)
    expect(await sectionsOf({ sentences: 4, perSection: true })).toBe(4)
    expect(await sectionsOf({ words: 90, perSection: true })).toBe(4)
    expect(await sectionsOf({ sentences: 2, perSection: true })).toBe(2)
    expect(scored.cut({ perSection: true }).warnings).toEqual([expect.stringContaining('no headings')])
  })

  test('a misspelt option of cut or score is an error', async () => {
    expect(() => scored.cut({ sentence: 1 })).toThrow('did you mean sentences')
    expect(() => scored.cut({ query: 'Why?' })).toThrow('give it to score')
    await expect(summarizer.score(article, { qeury: 'Why?' })).rejects.toThrow('did you mean query')
  })
})

test('a kept heading is a line of the summary', async () => {
  const text = `# The old ferry\n\n${article}`
  const result = await summarize(text, { keep: [spanOf(text, 'old ferry')] })
  expect(result.summary.split('\n')).toEqual([
    expect.stringContaining('The old ferry'),
    expect.any(String),
    expect.any(String),
  ])
  expect(rootsOf(result)).toEqual(selectedOf(result))
})
