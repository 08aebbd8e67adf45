import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isRecord } from '@sumo/internal/checks'
import type { EncoderFolder } from '@sumo/internal/encoder-folder'
import { naming } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import { parseJson } from '../model/model'

/** The names that an ONNX network may have, the preferred first. */
const NETWORKS = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx']

async function parseObject(path: string): Promise<Record<string, unknown>> {
  const bytes = await readBytes(path)
  return naming(path, () => {
    const value = parseJson(bytes)
    if (!isRecord(value)) throw new Error('expected a JSON object')
    return value
  })
}

export async function readObject(folder: EncoderFolder, file: string): Promise<Record<string, unknown>> {
  const path = await folder.find(file, { check: async (part) => void (await parseObject(part)) })
  if (!path) throw new Error(folder.lacking(file))
  return parseObject(path)
}

/** The network that is there already, if any. */
export const networkIn = ({ path }: EncoderFolder): string | undefined =>
  NETWORKS.find((name) => existsSync(join(path, name)))

export async function findNetwork(folder: EncoderFolder): Promise<string> {
  const present = networkIn(folder)
  for (const name of present ? [present] : NETWORKS) {
    const path = await folder.find(name, { kind: 'an ONNX network' })
    if (path) return path
  }
  throw new Error(folder.lacking(...NETWORKS))
}
