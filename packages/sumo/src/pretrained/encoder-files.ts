import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { download, DownloadError } from '@sumo/internal/download'
import { cacheRoot, hubEndpoint } from '@sumo/internal/downloads'
import { errorAt } from '@sumo/internal/errors'
import { writeAtomically } from '@sumo/internal/write-atomically'

/** Each file that an encoder needs, under the names that it may have, the preferred first. */
const CANDIDATES = {
  config: ['config.json'],
  tokenizer: ['tokenizer.json'],
  tokenizerConfig: ['tokenizer_config.json'],
  network: ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'],
}

export type EncoderFiles = Record<keyof typeof CANDIDATES, string>

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/

export interface DownloadOptions {
  /** Where downloads are kept. Default: `encoders` in `SUMO_CACHE`, or else in `~/.cache/sumo`. */
  downloads?: string
  /** Hears the address of each file before it is downloaded. */
  onDownload?: (url: string) => void
}

/** Whether the model has the file, which is then at `path`. */
async function fetchFile(url: string, path: string): Promise<boolean> {
  const options = { token: process.env.HF_TOKEN, retries: 2 }
  try {
    await writeAtomically({ [path]: (temporary) => download(url, temporary, options) })
    return true
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error
    const { status, reason } = error
    if (status === 404) return false
    const isRefused = status === 401 || status === 403
    const cause = isRefused
      ? `status ${status}; check the name, and set HF_TOKEN if the model is private`
      : reason
    throw errorAt(`${url}: cannot download it`, error, cause)
  }
}

/** The files in a folder, or else those of a model on the Hugging Face Hub, which are downloaded once. */
export async function findEncoderFiles(
  nameOrFolder: string,
  { downloads = join(cacheRoot(), 'encoders'), onDownload }: DownloadOptions,
): Promise<EncoderFiles> {
  const isFolder = existsSync(nameOrFolder)
  if (!isFolder && !HUB_NAME.test(nameOrFolder)) {
    throw new Error(
      `${nameOrFolder}: no such folder, and not a Hugging Face name such as Xenova/all-MiniLM-L6-v2`,
    )
  }
  const folder = isFolder ? nameOrFolder : join(downloads, nameOrFolder)

  const find = async (names: string[]): Promise<string> => {
    const present = names.map((name) => join(folder, name)).find(existsSync)
    if (present) return present
    for (const name of isFolder ? [] : names) {
      const url = `${hubEndpoint()}/${nameOrFolder}/resolve/main/${name}`
      onDownload?.(url)
      if (await fetchFile(url, join(folder, name))) return join(folder, name)
    }
    throw new Error(`${nameOrFolder}: has no ${names.join(' or ')}, which an ONNX encoder needs`)
  }
  const files: Record<string, string> = {}
  for (const [role, names] of Object.entries(CANDIDATES)) files[role] = await find(names)
  return files as EncoderFiles
}
