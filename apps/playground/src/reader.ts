import type { Reading } from './messages'

/**
 * Starts the worker that holds every format's reader, and gives a function that reads files with it. It is loaded
 * with the page, so that opening a file makes no request.
 */
export function startReader(): (files: File[]) => Promise<Reading[]> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' })
  const failure = new Promise<Reading[]>((resolve) => {
    const error = 'The file readers could not be started. Reload the page to try again.'
    worker.addEventListener('error', () => resolve([{ error }]))
  })
  return (files) => {
    const { port1, port2 } = new MessageChannel()
    worker.postMessage(files, [port2])
    const answer = new Promise<Reading[]>((resolve) => (port1.onmessage = ({ data }) => resolve(data)))
    return Promise.race([answer, failure]).finally(() => port1.close())
  }
}
