import type { CorpusEntries, CorpusEntry } from '@sumo/datasets'
import { checkOptionNames } from '@sumo/internal/options'
import type { Example } from '@sumo/text'
import { toJson } from '../files/json'
import { type MethodOptions, methodOptionsOf } from '../methods/options'
import { type Corpus, examplesOf, toEntry } from '../parallel/corpus'
import { RUN_OPTIONS, reportProblem, type RunOptions, runTask } from '../parallel/run-task'
import { takeShard } from '../parallel/shard'
import { summarizeTask } from './summarize-task'

/** Options of {@link batch}. */
export interface BatchOptions extends MethodOptions, RunOptions {
  /**
   * Set when the corpus is `readCorpusEntries('-')`, to answer every line of standard input: blank ones and records
   * with no text get an empty summary, and broken ones, under `skipBad`, an error.
   */
  lineByLine?: boolean
}

export interface BatchInput {
  example: Example
  /** Why the record could not be read. */
  broken?: string
}

const MOST_KINDS_OF_WARNING = 20

function toInput(item: Example | CorpusEntry): BatchInput {
  const { example, skipped } = toEntry(item)
  if (example) return { example }
  const { id, reason, message } = skipped
  return { example: { id, text: '', references: [] }, ...(reason !== 'empty' && { broken: message }) }
}

export function batchInputs(corpus: Corpus, options: BatchOptions): AsyncGenerator<BatchInput> {
  const lines = (corpus as Partial<CorpusEntries>).withBlankLines?.() ?? corpus
  return takeShard(options.lineByLine ? lines : examplesOf(corpus, options), options.shard, toInput)
}

/** Exactly one line for each input. `done` is how many an earlier run has answered. */
export async function* summarizeInputs(
  inputs: AsyncIterable<BatchInput>,
  options: BatchOptions,
  done = 0,
): AsyncGenerator<[BatchInput, string]> {
  const warned = new Set<string>()
  for await (const [input, outcome] of runTask(
    summarizeTask,
    methodOptionsOf(options),
    inputs,
    options.jobs,
  )) {
    const { id } = input.example
    const error = input.broken ?? outcome.problem
    if (error !== undefined) reportProblem(error, options)
    const summarized = error === undefined ? outcome.value : undefined
    for (const warning of summarized?.warnings ?? []) {
      if (warned.has(warning) || warned.size >= MOST_KINDS_OF_WARNING) continue
      warned.add(warning)
      options.onWarning?.(
        `${id === '' ? 'a blank line' : `document ${id}`}: ${warning} (Said once; each record has its own "warnings".)`,
      )
    }
    yield [input, summarized?.line ?? `${toJson({ id, error })}\n`]
    done++
    options.onProgress?.(done)
  }
}

/**
 * One line of JSON, `{ id, ...Summary }`, for each record, as soon as it and those before it are done. With
 * `skipBad`, a record that fails gives `{ id, error }`.
 */
export async function* batch(corpus: Corpus, options: BatchOptions = {}): AsyncGenerator<string> {
  checkOptionNames('batch', options, [...RUN_OPTIONS, 'lineByLine'])
  for await (const [, line] of summarizeInputs(batchInputs(corpus, options), options)) yield line
}
