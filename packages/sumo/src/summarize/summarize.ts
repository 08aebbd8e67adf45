import type { Summary } from '@sumo/selection'
import { createSummarizer, type Input, type SummarizeOptions, type Summarizer } from './summarizer'

let bundled: Promise<Summarizer> | undefined

/** Summarizes a document with the bundled model: three sentences, unless the options give another length. */
export async function summarize(input: Input, options?: SummarizeOptions): Promise<Summary> {
  return (await (bundled ??= createSummarizer())).summarize(input, options)
}

/** One summary of several documents, with the bundled model: what several say counts for more, and is said once. */
export async function summarizeTogether(
  inputs: readonly Input[],
  options?: SummarizeOptions,
): Promise<Summary> {
  return (await (bundled ??= createSummarizer())).summarizeTogether(inputs, options)
}

/** Summarizes documents one after another with the bundled model, taking each only when its summary is asked for. */
export async function* summarizeMany(
  inputs: Iterable<Input> | AsyncIterable<Input>,
  options?: SummarizeOptions,
): AsyncGenerator<Summary> {
  yield* (await (bundled ??= createSummarizer())).summarizeMany(inputs, options)
}
