import { createSummarizer, type ScoredDocument } from '@sumo/sumo'
import { messageOf, type Job, type Request, type Result } from './messages'

const summarizer = createSummarizer()
let last: Omit<Request, 'options'> & { scored: Promise<ScoredDocument> }

async function score({ documents, query }: Omit<Request, 'options'>): Promise<ScoredDocument> {
  const ready = await summarizer
  return documents.length > 1
    ? ready.scoreTogether(documents, { query })
    : ready.score(documents[0], { query })
}

async function run({ documents = last.documents, query, options }: Job): Promise<Result> {
  if (documents !== last?.documents || query !== last.query)
    last = { documents, query, scored: score({ documents, query }) }
  try {
    return { summary: (await last.scored).cut(options) }
  } catch (error) {
    return { error: messageOf(error) }
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void run(data).then((result) => postMessage(result)),
)
