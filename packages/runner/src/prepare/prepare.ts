import { checkOptionNames, nestedIn } from '@sumo/internal/options'
import { droppedTextWarning } from '../evaluation/dropped-text'
import type { LabelOptions } from '../methods/oracle'
import { type Corpus, examplesOf } from '../parallel/corpus'
import { RUN_OPTIONS, reportProblem, type RunOptions, runTask } from '../parallel/run-task'
import { takeShard } from '../parallel/shard'
import { prepareTask } from './prepare-task'

/** Options of {@link prepare}. */
export interface PrepareOptions extends RunOptions {
  /** Default: greedy, up to three sentences, stemmed ROUGE-1 F + ROUGE-2 F. */
  oracle?: LabelOptions
}

/** Splits and labels a corpus. Gives one line of JSON for each example, which `readCorpus` reads back. */
export async function* prepare(corpus: Corpus, options: PrepareOptions = {}): AsyncGenerator<string> {
  checkOptionNames(
    'prepare',
    options,
    [...RUN_OPTIONS, 'oracle'],
    nestedIn('oracle', ['sentences', 'words', 'ratio', 'search', 'metrics', 'objective']),
  )
  const inputs = takeShard(examplesOf(corpus, options), options.shard, (example) => ({ example }))
  let done = 0
  let dropped = 0
  for await (const [, { value, problem }] of runTask(
    prepareTask,
    options.oracle ?? {},
    inputs,
    options.jobs,
  )) {
    if (problem === undefined) yield value.line
    else reportProblem(problem, options)
    if (value?.dropped) dropped++
    done++
    options.onProgress?.(done)
  }
  if (dropped > 0) options.onWarning?.(droppedTextWarning(dropped, done, options.oracle?.flavor))
}
