import { ContextualCompressionRetriever } from '@langchain/classic/retrievers/contextual_compression'
import { Document } from '@langchain/core/documents'
import { FakeRetriever } from '@langchain/core/utils/testing'
import { SumoCompressor } from '@sumo/sumo/langchain'
import { expect, test } from 'vitest'

const documents = [
  'The ferry crosses the river every hour. Tickets are sold on the quay.',
  '',
  'Bees live in hives. A queen bee lays two thousand eggs a day. Workers gather nectar.',
].map((pageContent, page) => new Document({ id: `d${page}`, pageContent, metadata: { page } }))
const query = 'How many eggs does a queen bee lay?'

test("LangChain's retriever gets the sentence that answers, with its document's id and metadata", async () => {
  const retriever = new ContextualCompressionRetriever({
    baseRetriever: new FakeRetriever({ output: documents }),
    baseCompressor: new SumoCompressor({ sentences: 1 }),
  })
  const metadata = { page: 2, relevanceScore: expect.any(Number) }
  expect(await retriever.invoke(query)).toEqual([
    new Document({ id: 'd2', pageContent: 'A queen bee lays two thousand eggs a day.', metadata }),
  ])
  expect(documents[2].metadata).toEqual({ page: 2 })
})

test('one budget holds for all the documents together', async () => {
  const budget = { limit: 90, cost: (text) => text.length + 1 }
  const kept = await new SumoCompressor({ budget }).compressDocuments(documents, query)
  const text = kept.map(({ pageContent }) => pageContent).join('\n')
  expect(text).toContain('two thousand eggs')
  expect(text.length).toBeLessThan(90)
})

test('it passes warnings on, takes no documents, and refuses a bad length at once', async () => {
  const warnings = []
  const compressor = new SumoCompressor({ onWarning: (warning) => warnings.push(warning) })
  await compressor.compressDocuments(documents, 'Xylophone quartz?')
  expect(warnings).toHaveLength(1)
  expect(await compressor.compressDocuments([], query)).toEqual([])
  expect(() => new SumoCompressor({ words: -1 })).toThrow('words')
})
