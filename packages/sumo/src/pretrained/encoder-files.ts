import { existsSync } from 'node:fs'
import { join } from 'node:path'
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

/** Gives nothing for a file that the model does not have. */
async function download(url: string): Promise<Uint8Array | undefined> {
  const { HF_TOKEN } = process.env
  try {
    const response = await fetch(url, { headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {} })
    if (response.status === 404) return undefined
    if (response.ok) return new Uint8Array(await response.arrayBuffer())
    const hint = [401, 403].includes(response.status)
      ? '; check the name, and set HF_TOKEN if the model is private'
      : ''
    throw new Error(`status ${response.status}${hint}`)
  } catch (error) {
    throw errorAt(`${url}: cannot download it`, (error as Error).cause ?? error)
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
      const bytes = await download(url)
      if (!bytes) continue
      await writeAtomically({ [join(folder, name)]: bytes })
      return join(folder, name)
    }
    throw new Error(`${nameOrFolder}: has no ${names.join(' or ')}, which an ONNX encoder needs`)
  }
  const files: Record<string, string> = {}
  for (const [role, names] of Object.entries(CANDIDATES)) files[role] = await find(names)
  return files as EncoderFiles
}
