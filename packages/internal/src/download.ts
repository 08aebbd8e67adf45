// Node only.
import { createHash } from 'node:crypto'
import { open, rm } from 'node:fs/promises'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { causeOf } from './errors'
import { describeProblem, FileError, toFileError } from './file-error'

export interface DownloadOptions {
  retries?: number
  /** Milliseconds before the first retry; each later wait is twice as long. */
  retryDelay?: number
  /** Milliseconds of silence after which an attempt fails. */
  timeout?: number
  /** A bearer token, which only the first address's own origin is sent. */
  token?: string
  onProgress?: (progress: { file: string; receivedBytes: number; totalBytes?: number }) => void
  onRetry?: (message: string) => void
  signal?: AbortSignal
}

const MOST_REDIRECTS = 10
const LONGEST_WAIT = 60_000

/** A failure that another attempt would only repeat. */
class LastingError extends Error {}

/** A download that failed for good, with the server's last status if it gave one. */
export class DownloadError extends FileError {
  constructor(
    url: string,
    readonly reason: string,
    readonly status?: number,
  ) {
    super(url, reason)
  }
}

/** What the server says of the whole file. */
interface Promised {
  status?: number
  sha256?: string
  wait?: number
}

/**
 * Downloads `url` to `path`, trying again after failures that may pass, from where it stopped if the server
 * allows.
 */
export async function download(url: string, path: string, options: DownloadOptions): Promise<void> {
  const { retries = 4, retryDelay = 500, signal } = options
  for (let attempt = 0; ; attempt++) {
    const promised: Promised = {}
    try {
      return await downloadOnce(url, path, promised, options)
    } catch (error) {
      signal?.throwIfAborted()
      if ((error as NodeJS.ErrnoException).syscall) throw toFileError(path, error)
      // `fetch` says only "fetch failed", and keeps the reason in `cause`.
      const cause = causeOf((error as Error).cause ?? error) || 'the connection failed'
      if (error instanceof LastingError) throw new DownloadError(url, cause, promised.status)
      if (attempt >= retries)
        throw new DownloadError(
          url,
          attempt ? `${cause} (tried ${attempt + 1} times)` : cause,
          promised.status,
        )
      options.onRetry?.(describeProblem(url, cause))
      await sleep(Math.min(promised.wait ?? retryDelay * 2 ** attempt, LONGEST_WAIT), undefined, { signal })
    }
  }
}

async function downloadOnce(
  url: string,
  path: string,
  promised: Promised,
  options: DownloadOptions,
): Promise<void> {
  const { timeout = 30_000, signal, onProgress } = options
  signal?.throwIfAborted()
  const output = await open(path, 'a+')
  const controller = new AbortController()
  const stop = (): void => controller.abort()
  const timer = setTimeout(() => controller.abort(new Error(`no answer for ${timeout / 1000} s`)), timeout)
  signal?.addEventListener('abort', stop)
  try {
    let receivedBytes = (await output.stat()).size
    const response = await request(url, receivedBytes, promised, controller.signal, options.token)
    if (response.status !== 206) {
      await output.truncate(0)
      receivedBytes = 0
    }
    const length = response.headers.get('content-length')
    const totalBytes = length === null ? undefined : receivedBytes + Number(length)
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      await output.appendFile(chunk)
      timer.refresh()
      receivedBytes += chunk.length
      onProgress?.({ file: basename(url), receivedBytes, totalBytes })
    }
    if (promised.sha256 === undefined) return
    const hash = createHash('sha256')
    for await (const chunk of output.createReadStream({ start: 0, autoClose: false })) hash.update(chunk)
    if (hash.digest('hex') !== promised.sha256) {
      await rm(path)
      throw new Error('the download does not match the SHA-256 that the server gave')
    }
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
    stop()
    await output.close()
  }
}

/** Follows redirects by hand, because the Hub puts a file's SHA-256 on the redirect and not on the file. */
async function request(
  url: string,
  offset: number,
  promised: Promised,
  signal: AbortSignal,
  token?: string,
): Promise<Response> {
  const headers = { 'accept-encoding': 'identity', ...(offset > 0 && { range: `bytes=${offset}-` }) }
  for (let hop = 0, target = url; hop <= MOST_REDIRECTS; hop++) {
    const isTrusted = token && new URL(target).origin === new URL(url).origin
    const sent = { ...headers, ...(isTrusted && { authorization: `Bearer ${token}` }) }
    const response = await fetch(target, { headers: sent, signal, redirect: 'manual' })
    promised.sha256 ??= response.headers.get('x-linked-etag')?.match(/\b[0-9a-f]{64}\b/)?.[0]
    if (response.ok && response.body) return response
    await response.body?.cancel()

    const { status } = response
    const location = response.headers.get('location')
    if (status === 416 && offset > 0) return request(url, 0, promised, signal, token)
    if (status >= 300 && status < 400 && location) {
      target = new URL(location, target).href
      continue
    }
    promised.status = status
    promised.wait = Number(response.headers.get('retry-after')) * 1000 || undefined
    const cause = `the server answered ${status} ${response.statusText}`.trim()
    throw status >= 500 || status === 408 || status === 429 ? new Error(cause) : new LastingError(cause)
  }
  throw new LastingError('too many redirects')
}
