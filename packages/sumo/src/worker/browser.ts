import { connect, type WorkerOptions, type WorkerSummarizer } from './client'

/** What bundlers for browsers get in place of index.ts. */
export function createWorkerSummarizer(options: WorkerOptions = {}): WorkerSummarizer {
  return connect((onReply, onFailure) => {
    // Bundlers know a worker's file by exactly this form.
    const worker = new Worker(new URL('./browser-thread.js', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }) => onReply(data)
    worker.onerror = ({ message }) =>
      onFailure(new Error(message ?? "the worker's script could not be loaded"))
    return worker
  }, options)
}
