import { existsSync, statSync } from 'node:fs'
import { explainFileError } from '@sumo/internal/errors'
import type { EncoderDownloadOptions } from '@sumo/runner'
import { note } from './messages'
import { withProgress, type Progress } from './progress'

export const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6)

const announce: NonNullable<EncoderDownloadOptions['onStart']> = ({ name, folder, megabytes: size }) =>
  note(`Downloading ${name}${size ? ` (${size} MB)` : ''} to ${folder}; later runs work offline`)

/** Tells of a download beside a bar that counts something else. */
export const reportDownload = (progress: Progress): EncoderDownloadOptions => ({
  onStart: announce,
  onProgress: ({ receivedBytes, totalBytes }) =>
    progress.update(
      0,
      receivedBytes < totalBytes
        ? `downloaded ${megabytes(receivedBytes)} of ${megabytes(totalBytes)} MB`
        : '',
    ),
})

/** What names a model or an encoder, among a command's flags or in a training file. */
export interface Named {
  model?: string | string[]
  from?: string
  teacher?: string
  encoder?: string
}

/** A mistyped path should not have to wait for a download to be reported. */
function checkSomeExists(inputs: string[]): void {
  if (inputs.length === 0 || inputs.some((path) => path === '-' || existsSync(path))) return
  try {
    statSync(inputs[0])
  } catch (error) {
    throw explainFileError(inputs[0], 'read', error)
  }
}

/** Downloads the encoders that these need and the cache lacks, and says so. */
export async function downloadEncoders(
  { model, from, teacher, encoder }: Named,
  inputs: string[] = [],
): Promise<void> {
  // `evaluate` takes NAME=MODEL.
  const models = [model, from, teacher].flat().flatMap((given) => given?.replace(/^[^=]*=/, '') ?? [])
  for (const of of [...models.map((name) => ({ model: name })), ...(encoder ? [{ encoder }] : [])]) {
    const { downloadEncoder } = await import('@sumo/runner')
    let bar: Progress | undefined
    let shown: Promise<void> | undefined
    const done: Promise<void> = downloadEncoder(of, {
      onStart(download) {
        checkSomeExists(inputs)
        announce(download)
        shown = withProgress({ label: 'Megabytes' }, (progress) => ((bar = progress), done))
      },
      onProgress: ({ receivedBytes, totalBytes }) =>
        bar?.update(megabytes(receivedBytes), '', megabytes(totalBytes)),
    })
    await done.finally(() => shown)
  }
}
