import { Document, type DocumentInterface } from '@langchain/core/documents'
import { BaseDocumentCompressor } from '@langchain/core/retrievers/document_compressors'
import { checkLength, type Summary } from '@sumo/selection'
import { unwrap } from '@sumo/text'
import { summarizeTogether } from '../summarize/summarize'
import type { SummarizeOptions } from '../summarize/summarizer'

/** Options of {@link SumoCompressor}. The length is for all the documents together. */
export interface SumoCompressorOptions extends Omit<SummarizeOptions, 'query' | 'keep'> {
  /** From `createSummarizer` or `createWorkerSummarizer`. Default: the bundled model, on the calling thread. */
  summarizer?: { summarizeTogether(inputs: string[], options: SummarizeOptions): Promise<Summary> }
  /** Hears what a `Summary` has as `warnings`, such as that nothing matches the question. */
  onWarning?: (message: string) => void
}

/** A LangChain.js document compressor, which keeps the sentences of retrieved documents that answer the question. */
export class SumoCompressor extends BaseDocumentCompressor {
  readonly #options: SumoCompressorOptions

  constructor(options: SumoCompressorOptions = {}) {
    super()
    checkLength(options)
    this.#options = options
  }

  /** The documents that keep a sentence, in their order, each with its id, its metadata and a `relevanceScore`. */
  async compressDocuments(documents: DocumentInterface[], query: string): Promise<DocumentInterface[]> {
    if (documents.length === 0) return []
    const { summarizer = { summarizeTogether }, onWarning, ...options } = this.#options
    const { units, warnings = [] } = await summarizer.summarizeTogether(
      documents.map(({ pageContent }) => pageContent),
      { ...options, query: query.trim() || undefined },
    )
    for (const warning of warnings) onWarning?.(warning)
    const selected = units.filter((unit) => unit.selected)
    return documents.flatMap(({ id, metadata }, index) => {
      const kept = selected.filter(({ document }) => document === index)
      if (kept.length === 0) return []
      const pageContent = kept
        .map(({ speaker, text }) => (speaker ? `${speaker}: ` : '') + unwrap(text))
        .join('\n')
      const relevanceScore = kept.reduce((best, { score }) => Math.max(best, score), -Infinity)
      return new Document({ id, pageContent, metadata: { ...metadata, relevanceScore } })
    })
  }
}
