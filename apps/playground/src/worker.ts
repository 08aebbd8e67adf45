import { createSummarizer, type ScoredDocument } from '@sumo/sumo'
import type { Job, Result } from './messages'

const summarizer = createSummarizer()
let scored: Promise<ScoredDocument>

async function run({ text, options }: Job): Promise<Result> {
  if (text !== undefined) scored = summarizer.then((ready) => ready.score(text))
  try {
    return { summary: (await scored).cut(options) }
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) }
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void run(data).then((result) => postMessage(result)),
)
