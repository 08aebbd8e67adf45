import { isRecord } from '@sumo/internal/checks'
import { naming } from '@sumo/internal/errors'
import { decodeSafetensors, encodeSafetensors, type StoredTensor } from '@sumo/internal/safetensors'
import { checkModelConfig, type ModelConfig } from '../config/model-config'
import { checkVocabulary, type Vocabulary } from '../config/vocabulary'
import { parameterShapes } from '../network/network'
import { PLUGIN_PREFIX } from '../network/plugin'

/** A model's tensors by name. */
export type Weights = ReadonlyMap<string, { shape: number[]; data: Float32Array }>

/** A trained model, as plain data that can be sent to a worker. */
export interface Model {
  config: ModelConfig
  vocabulary: Vocabulary
  weights: Weights
}

export const MODEL_FILES = ['config.json', 'vocabulary.json', 'weights.safetensors'] as const

/** The contents of a model's folder, by file name. */
export type ModelFiles = Record<(typeof MODEL_FILES)[number], Uint8Array>

const FORMAT = 'sumo-model'
/** Version 2 has more settings, each of which has a default that gives version 1's meaning. */
const VERSION = 2

/** A model as the files of its folder. */
export function encodeModel({ config, vocabulary, weights }: Model): ModelFiles {
  const encoder = new TextEncoder()
  const data = {
    'vocabulary.json': encoder.encode(`${JSON.stringify(vocabulary)}\n`),
    'weights.safetensors': encodeSafetensors(weights),
  }
  const header = {
    format: FORMAT,
    version: VERSION,
    model: config,
    weightsChecksum: checksum(data['weights.safetensors']),
  }
  return { 'config.json': encoder.encode(`${JSON.stringify(header, null, 2)}\n`), ...data }
}

/** Reads and checks a model's files. `folder` only serves to name a damaged file. */
export function decodeModel(files: ModelFiles, folder = ''): Model {
  const read = <Content>(name: keyof ModelFiles, parse: (bytes: Uint8Array) => Content): Content =>
    naming(folder ? `${folder.replace(/[/\\]+$/, '')}/${name}` : name, () => {
      if (!files[name]?.length) throw new Error('the file is empty')
      return parse(files[name])
    })
  const { config, weightsChecksum } = read('config.json', (bytes) => {
    const header = checkFormat(parseJson(bytes), FORMAT, VERSION)
    return { config: checkModelConfig(header.model), weightsChecksum: header.weightsChecksum }
  })
  const vocabulary = read('vocabulary.json', (bytes) => checkVocabulary(parseJson(bytes)))
  const weights = read('weights.safetensors', (bytes) => {
    const tensors = toWeights(decodeSafetensors(bytes))
    if (weightsChecksum !== undefined && weightsChecksum !== checksum(bytes)) {
      throw new Error('damaged, or from another model: its checksum is not the one in config.json')
    }
    checkWeights({ config, vocabulary, weights: tensors })
    return tensors
  })
  return { config, vocabulary, weights }
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch (error) {
    throw new Error(`not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`, { cause: error })
  }
}

export function checkFormat(header: unknown, format: string, version: number): Record<string, unknown> {
  if (!isRecord(header) || header.format !== format) throw new Error(`its "format" is not "${format}"`)
  if (typeof header.version === 'number' && header.version > version) {
    throw new Error(
      `format version ${header.version} is newer than this release reads (${version}): upgrade sumo`,
    )
  }
  if (!Number.isInteger(header.version) || (header.version as number) < 1)
    throw new Error(`its "version" must be 1 to ${version}`)
  return header
}

export function toWeights(tensors: ReadonlyMap<string, StoredTensor>): Weights {
  const weights = new Map<string, { shape: number[]; data: Float32Array }>()
  for (const [name, { shape, data }] of tensors) {
    if (!(data instanceof Float32Array)) throw new Error(`tensor "${name}" is not float32`)
    if (!data.every(Number.isFinite)) throw new Error(`tensor "${name}" holds a value that is not finite`)
    weights.set(name, { shape, data })
  }
  return weights
}

/** Checks that the weights are exactly those that the configuration calls for. A plug-in's are checked when it is given. */
export function checkWeights({ config, vocabulary, weights }: Model): void {
  const shapes = parameterShapes({
    config: { ...checkModelConfig(config), documentLayer: 'none' },
    vocabulary,
  })
  for (const [name, shape] of shapes) {
    const found = weights.get(name)?.shape
    if (String(found) === String(shape)) continue
    const state = found ? `has shape [${found.join(', ')}]` : 'is missing'
    throw new Error(`tensor "${name}" ${state}, but the configuration needs [${shape.join(', ')}]`)
  }
  const extra = [...weights.keys()].find((name) => !shapes.has(name) && !name.startsWith(PLUGIN_PREFIX))
  if (extra !== undefined) throw new Error(`tensor "${extra}" has no place in the configuration`)
}

/** FNV-1a, as eight hexadecimal digits. */
export function checksum(bytes: Uint8Array): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index], 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}
