// Node only.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { download, DownloadError, type DownloadOptions } from './download'
import { cacheRoot, hubEndpoint } from './downloads'
import { toHubModel, type HubModel } from './known-encoders'

export interface EncoderFolderOptions {
  /** Where downloads are kept. Default: `encoders` in `SUMO_CACHE`, or else in `~/.cache/sumo`. */
  downloads?: string
  /** Hears the address of each file before it is downloaded. */
  onDownload?: (url: string) => void
  signal?: AbortSignal
  endpoint?: string
}

/** A user's folder of an encoder's files, or the one that keeps those of a model on the Hub. */
export interface EncoderFolder {
  path: string
  hub?: HubModel
  /** Whether it still has to get its weights from the Hub. */
  isMissing(): boolean
  /** Makes sure that the folder has a file, downloading it if it must, and gives its path; or nothing if the model lacks it. */
  find(file: string, options?: DownloadOptions & { saveAs?: string }): Promise<string | undefined>
  /** What to say when `find` gave none of these files. */
  lacking(...files: string[]): string
}

function explain({ name }: HubModel, path: string, error: DownloadError): Error {
  const cure =
    error.status === 401 || error.status === 403
      ? 'Check the name, and set HF_TOKEN if the model is private'
      : 'Connect and run again, which goes on from what has come; or copy that folder from a machine that has it'
  return new Error(`${name} is not in ${path}, and cannot be downloaded (${error.message}). ${cure}`, {
    cause: error,
  })
}

export function openEncoderFolder(
  nameOrFolder: string,
  { downloads = join(cacheRoot(), 'encoders'), onDownload, signal, endpoint }: EncoderFolderOptions = {},
): EncoderFolder {
  const named = toHubModel(nameOrFolder)
  // A folder of an alias's name may be no encoder: `sumo train --encoder t5 -o t5` makes one.
  const isFolder = existsSync(
    named?.alias === nameOrFolder ? join(nameOrFolder, 'tokenizer.json') : nameOrFolder,
  )
  const hub = isFolder ? undefined : named
  if (nameOrFolder === 'none' && !isFolder)
    throw new Error('there is no encoder to load: a model whose encoder is "none" runs without one')
  if (!hub && !isFolder)
    throw new Error(`${nameOrFolder}: no such folder, and not a Hugging Face name such as google-t5/t5-small`)
  const path = hub ? join(downloads, hub.name) : nameOrFolder
  const announced = new Set<string>()
  return {
    path,
    hub,
    isMissing: () =>
      hub !== undefined &&
      !(
        existsSync(path) &&
        readdirSync(path, { recursive: true }).some((name) => /\.(onnx|safetensors)$/.test(String(name)))
      ),
    async find(file, { saveAs = file, ...options } = {}) {
      const target = join(path, saveAs)
      if (!hub) return existsSync(target) ? target : undefined
      const url = `${hubEndpoint(endpoint)}/${hub.path}/${file}`
      if (!existsSync(target) && !announced.has(url)) onDownload?.(url)
      announced.add(url)
      try {
        await download(url, target, { retries: 2, signal, sha256: hub.sha256?.[saveAs], ...options })
        return target
      } catch (error) {
        if (!(error instanceof DownloadError)) throw error
        if (error.status !== 404) throw explain(hub, path, error)
        return undefined
      }
    },
    lacking(...files) {
      const where = hub ? ` (${hubEndpoint(endpoint)}/${hub.path} answered 404)` : ''
      return `${hub?.name ?? path}: has no ${files.join(' or ')}, which this encoder needs${where}`
    },
  }
}
