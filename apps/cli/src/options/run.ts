import type { Corpus, RunOptions, Shard } from '@sumo/runner'
import { type Command, InvalidArgumentError } from 'commander'
import { warn } from '../terminal/messages'
import { withProgress } from '../terminal/progress'
import { addCorpusFlags, type CorpusFlags, corpusOptions } from './corpus'
import { threadCount } from './values'

export interface RunFlags extends CorpusFlags {
  jobs?: number
  shard?: Shard
}

/** Schedulers count tasks from 0 or from 1. As 0/N is N/N, either way covers the corpus exactly once. */
function parseShard(text: string): Shard {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? []
  if (!(count > 0 && index <= count))
    throw new InvalidArgumentError('Expected I/N with I at most N, such as 1/4.')
  return { index: index || count, count }
}

/** The flags of the commands that work through a corpus on every core. */
export function addRunFlags(command: Command): Command {
  return addCorpusFlags(command)
    .option('-j, --jobs <n>', 'threads to use (default: every core)', threadCount)
    .option('--shard <i/n>', 'do only record I and every Nth after it; I is 1 to N, or 0 for N', parseShard)
}

/** Opens the corpus, and runs `work` on it. With a `label`, a terminal shows the count of documents under it. */
export async function overCorpus<Result>(
  paths: string[],
  flags: RunFlags,
  label: string | undefined,
  work: (corpus: Corpus, options: RunOptions) => Promise<Result>,
): Promise<Result> {
  const { readCorpusEntries } = await import('@sumo/datasets')
  const { skipBad, onSkip, ...reading } = corpusOptions(flags)
  const options = { jobs: flags.jobs, shard: flags.shard, skipBad, onSkip, onWarning: warn }
  const corpus = readCorpusEntries(paths, reading)
  if (label === undefined) return work(corpus, options)
  return withProgress({ label }, ({ update }) => work(corpus, { ...options, onProgress: update }))
}
