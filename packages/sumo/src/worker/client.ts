import type { Summary } from '@sumo/selection'
import type { Model } from '../model/model'
import type { Input, SummarizeOptions } from '../summarize/summarizer'
import type { Reply, Request } from './messages'

/** Options of `createWorkerSummarizer`. */
export interface WorkerOptions {
  /** By default the bundled one. It is copied to the worker. */
  model?: Model
}

/** A function cannot be sent to a worker, so there is no `budget`. */
export type WorkerSummarizeOptions = Omit<SummarizeOptions, 'budget'>

/** A summarizer on a thread of its own, which starts at the first call. */
export interface WorkerSummarizer {
  summarize(input: Input, options?: WorkerSummarizeOptions): Promise<Summary>
  summarizeTogether(inputs: readonly Input[], options?: WorkerSummarizeOptions): Promise<Summary>
  /** Ends the thread, and rejects the calls that it has not answered. A later call starts another. */
  close(): void
}

/** What Node's and browsers' workers have in common. */
interface Thread {
  postMessage(request: Request): void
  terminate(): unknown
  /** In Node, a thread with nothing to do must not keep the process alive. */
  ref?(): void
  unref?(): void
}

export function connect(
  start: (onReply: (reply: Reply) => void, onFailure: (error: Error) => void) => Thread,
  options: WorkerOptions,
): WorkerSummarizer {
  const unknown = Object.keys(options).find((name) => name !== 'model')
  if (unknown)
    throw new TypeError(`createWorkerSummarizer: "${unknown}" is not an option; there is only model`)
  const waiting = new Map<number, (reply: Reply) => void>()
  let thread: Thread | undefined
  let calls = 0

  const end = (error: Error): void => {
    thread?.terminate()
    thread = undefined
    for (const [id, settle] of waiting) settle({ id, error })
  }
  const open = (): Thread => {
    const opened = start(
      (reply) => waiting.get(reply.id)?.(reply),
      (error) => thread === opened && end(error),
    )
    opened.unref?.()
    opened.postMessage({ type: 'start', model: options.model })
    return opened
  }
  const call = (
    type: 'summarize' | 'summarizeTogether',
    input: unknown,
    { signal, ...options }: SummarizeOptions = {},
  ): Promise<Summary> =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      if (options.budget)
        throw new TypeError(`${type}: a budget cannot be sent to a worker; use sentences, words or ratio`)
      const id = calls++
      thread ??= open()
      thread.postMessage({ type, id, input, options })
      thread.ref?.()
      const cancel = (): void => {
        thread?.postMessage({ type: 'cancel', id })
        waiting.get(id)?.({ id, error: signal?.reason })
      }
      signal?.addEventListener('abort', cancel)
      waiting.set(id, (reply) => {
        signal?.removeEventListener('abort', cancel)
        waiting.delete(id)
        if (waiting.size === 0) thread?.unref?.()
        if ('error' in reply) reject(reply.error)
        else resolve(reply.summary)
      })
    })

  return {
    summarize: (input, settings) => call('summarize', input, settings),
    summarizeTogether: (inputs, settings) => call('summarizeTogether', inputs, settings),
    close: () => end(new Error('the worker was closed before it answered')),
  }
}
