import type { CorpusEntry, SkippedRecord } from '@sumo/datasets'
import type { Example } from '@sumo/text'
import type { RunOptions } from './run-task'

/** Examples, or the entries of `readCorpusEntries`, which also keep the places of records that gave none. */
export type Corpus = AsyncIterable<Example | CorpusEntry> | Iterable<Example | CorpusEntry>

export function toEntry(item: Example | CorpusEntry): CorpusEntry {
  return 'text' in item ? { example: item } : item
}

export function reportSkipped(skipped: SkippedRecord, { skipBad, onSkip }: RunOptions): void {
  if (skipped.reason === 'broken' && !skipBad) throw new Error(skipped.message)
  onSkip?.(skipped)
}

export async function* examplesOf(corpus: Corpus, options: RunOptions): AsyncGenerator<Example> {
  for await (const item of corpus) {
    const { example, skipped } = toEntry(item)
    if (example) yield example
    else reportSkipped(skipped, options)
  }
}
