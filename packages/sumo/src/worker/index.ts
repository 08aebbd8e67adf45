import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { connect, type WorkerOptions, type WorkerSummarizer } from './client'

export type { WorkerOptions, WorkerSummarizeOptions, WorkerSummarizer } from './client'

/** A summarizer that leaves the calling thread free: on a worker thread in Node, and in a Web Worker in browsers. */
export function createWorkerSummarizer(options: WorkerOptions = {}): WorkerSummarizer {
  return connect(
    (onReply, onFailure) =>
      // The host's flags may be ones that a worker refuses, such as --input-type.
      new Worker(createRequire(import.meta.url).resolve('#thread'), { execArgv: [] })
        .on('message', onReply)
        .on('error', onFailure)
        .on('exit', (code) => onFailure(new Error(`the worker ended with code ${code}`))),
    options,
  )
}
