import { createSummarizer, type Summarizer } from '../summarize/summarizer'
import type { Reply, Request } from './messages'

/** The worker's side: gives the listener for its messages. */
export function serve(reply: (message: Reply) => void): (request: Request) => void {
  let summarizer: Promise<Summarizer>
  const running = new Map<number, AbortController>()
  return (request) => {
    if (request.type === 'start') {
      summarizer = createSummarizer({ model: request.model })
      // A bad model is reported by each call.
      summarizer.catch(() => undefined)
    } else if (request.type === 'cancel') running.get(request.id)?.abort()
    else {
      const { type, id, input, options } = request
      const controller = new AbortController()
      running.set(id, controller)
      summarizer
        .then((ready) => ready[type](input as never, { ...options, signal: controller.signal }))
        .then((summary) => reply({ id, summary }))
        .catch((error: unknown) => controller.signal.aborted || reply({ id, error }))
        .finally(() => running.delete(id))
    }
  }
}
