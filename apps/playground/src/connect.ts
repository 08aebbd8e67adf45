import type { Job, Result } from './messages'

/**
 * Starts the worker, and gives a function that asks it for a summary. While it is busy only the newest request waits,
 * so dragging the slider builds no queue. `settled` is false for a result that a newer request will replace.
 */
export function connect(onResult: (result: Result, settled: boolean) => void): (job: Required<Job>) => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  let busy = false
  let waiting: Required<Job> | undefined
  let scoredText: string | undefined
  let failure: Result | undefined

  const sendWaiting = (): void => {
    if (busy || !waiting) return
    const { text, options } = waiting
    worker.postMessage((text === scoredText ? { options } : waiting) satisfies Job)
    scoredText = text
    waiting = undefined
    busy = true
  }
  worker.addEventListener('message', ({ data }: MessageEvent<Result>) => {
    busy = false
    sendWaiting()
    onResult(data, !busy)
  })
  worker.addEventListener('error', () => {
    failure = { error: 'The model could not be started. Reload the page to try again.' }
    onResult(failure, true)
  })
  return (job) => {
    if (failure) return onResult(failure, true)
    waiting = job
    sendWaiting()
  }
}
