import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { Worker } from 'node:worker_threads'
import type { FileMetaData } from 'hyparquet'
import { MEGABYTE } from '../io/bytes'
import type { Fields } from './raw-record'

/** Far more than sound data takes on a busy machine. */
const LEAST_SECONDS = 20
const SECONDS_PER_MEGABYTE = 2

// Source text, so that the thread needs no file of its own in either build.
const THREAD = `
const { parentPort, workerData: { libraries, metadata, bytes } } = require('node:worker_threads')
parentPort.on('message', async ({ rowStart, rowEnd }) => {
  const [{ parquetReadObjects }, { compressors }] = await Promise.all(libraries.map((url) => import(url)))
  const slice = (start, end = bytes.size) => {
    if (!(start >= 0 && start <= end && end <= bytes.size)) throw new Error('an offset lies outside the file')
    const part = new Uint8Array(end - start)
    require('node:fs').readSync(bytes.descriptor, part, 0, part.length, start)
    return part.buffer
  }
  const file = { byteLength: bytes.size, slice }
  parentPort.postMessage(await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }))
})`

/**
 * Decodes rows on another thread. Parquet pages seldom have checksums, and one damaged byte can send the decoder
 * into an endless loop or have it ask for all memory; a thread can be stopped, and its death is an ordinary error.
 */
export class ParquetDecoder {
  private readonly worker: Worker

  constructor(metadata: FileMetaData, bytes: { descriptor: number; size: number }) {
    const { resolve } = createRequire(import.meta.url)
    const libraries = ['hyparquet', 'hyparquet-compressors'].map((name) => pathToFileURL(resolve(name)).href)
    const workerData = { libraries, metadata, bytes }
    this.worker = new Worker(THREAD, { eval: true, execArgv: [], env: {}, workerData })
    this.worker.on('error', () => {}).unref()
  }

  /** The rows from `rowStart` up to `rowEnd`, which take `size` bytes when unpacked. */
  async decode(rowStart: number, rowEnd: number, size: number): Promise<Fields[]> {
    let watchdog: NodeJS.Timeout | undefined
    let onError: (error: unknown) => void = () => {}
    try {
      return await new Promise((resolve, reject) => {
        // Ticks are counted, not the clock, so that a suspended process is not taken for a stuck one.
        let secondsLeft = LEAST_SECONDS + (SECONDS_PER_MEGABYTE * size) / MEGABYTE
        watchdog = setInterval(() => --secondsLeft > 0 || reject(new Error('decoding it does not end')), 1000)
        onError = reject
        this.worker.once('message', resolve).once('error', onError).postMessage({ rowStart, rowEnd })
      })
    } finally {
      clearInterval(watchdog)
      this.worker.off('error', onError)
    }
  }

  async close(): Promise<void> {
    await this.worker.terminate()
  }
}
