import { createSummarizer, summarize } from '@sumo/sumo'
import { loadModel } from '@sumo/sumo/node'
import { expect, test } from 'vitest'
import { article, inventSentences, rootsOf, selectedOf } from './support'

test('a flexible summary has the length that the model prefers, up to one sentence more', async () => {
  const counts = []
  for (const sentences of [1, 7]) {
    const summary = await summarize(article, { sentences, flexible: true })
    expect(rootsOf(summary)).toEqual(selectedOf(summary))
    counts.push(selectedOf(summary).length)
  }
  expect(counts[0]).toBe(2)
  expect(counts[1]).toBeLessThan(7)
  await expect(summarize(article, { words: 50, flexible: true })).rejects.toThrow(
    'flexible needs a length in sentences',
  )
})

test("read in rounds, a long article's opening reaches the last round whole", async () => {
  const news = await createSummarizer({ model: await loadModel('news') })
  const { units } = await news.summarize(inventSentences(300).map((text, index) => `${index} ${text}`))
  const finalists = units.toSorted((a, b) => b.score - a.score).slice(0, 100)
  expect(finalists).toEqual(expect.arrayContaining(units.slice(0, 50)))
  expect(finalists.some(({ start }) => start > units[250].start)).toBe(true)
})

test('a misspelt option is an error, not a default', async () => {
  await expect(summarize(article, { sentence: 1 })).rejects.toThrow('"sentence" is not an option')
})
