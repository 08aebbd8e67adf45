import { decodeBase64 } from '@sumo/internal/base64'
import { dequantize, quantize, type Classifier, type Weights } from '../learning/weights'
import { SCHEMES, type Scheme } from '../trees/convert'
import type { DiscourseModel, TrainingRecord } from './model'

const FORMAT = 'sumo-discourse-model'
/** The features are part of the format: weights mean nothing under other templates. */
const VERSION = 1

type Json = Record<string, unknown> | undefined

/** A model as the text of one JSON file, in which each weight table is base64 with a byte for each weight. */
export function serializeDiscourseModel(model: DiscourseModel): string {
  const { training, tags, syntax, segmenter, parsers, rstParser } = model
  const saved = { format: FORMAT, version: VERSION, training, tags, syntax, segmenter, parsers, rstParser }
  return `${JSON.stringify(saved, (_, value) => (ArrayBuffer.isView(value) ? encodeTable(value as Weights) : value))}\n`
}

/** Opens what {@link serializeDiscourseModel} wrote. `name` is what errors call it. */
export function readDiscourseModel(source: string | Uint8Array, name = 'readDiscourseModel'): DiscourseModel {
  let saved: Json
  try {
    saved = JSON.parse(typeof source === 'string' ? source : new TextDecoder().decode(source))
  } catch {
    throw new Error(`${name}: not a discourse model, or cut off: it is not valid JSON`)
  }
  const model = reviveModel(saved, name)
  // Copying decodes every table, so that damage shows now.
  return {
    ...model,
    parsers: model.parsers.map((parser) => ({ ...parser })),
    rstParser: { ...model.rstParser },
  }
}

/** An object whose parts are each made when first read. */
function deferred<Parts>(makers: { [Key in keyof Parts]: () => Parts[Key] }): Parts {
  const parts = {} as Parts
  for (const key in makers) {
    const set = (value: unknown): Parts => Object.defineProperty(parts, key, { value, writable: true })
    Object.defineProperty(parts, key, {
      get: () => set(makers[key]())[key],
      set,
      enumerable: true,
      configurable: true,
    })
  }
  return parts
}

/** A run uses one of the discourse parsers at most, so their tables are decoded on first use. */
export function reviveModel(saved: Json, name: string): DiscourseModel {
  if (saved?.format !== FORMAT) throw new Error(`${name}: not a discourse model`)
  if (saved.version !== VERSION) {
    const version = JSON.stringify(saved.version)
    throw new Error(
      `${name}: has format version ${version}, and this release reads only ${VERSION}: upgrade sumo`,
    )
  }
  const damaged = (part: string): Error => new Error(`${name}: "${part}" is missing or damaged`)
  const table = (value: unknown, part: string): Weights => {
    const weights = decodeTable(value)
    if (!weights) throw damaged(part)
    return weights
  }
  const classifier = (value: unknown, part: string): Classifier => {
    const { classes, weights } = (value as Json) ?? {}
    const areNames = Array.isArray(classes) && classes.every((label) => typeof label === 'string')
    if (!areNames || classes.length === 0) throw damaged(part)
    return { classes, weights: table(weights, part) }
  }
  const [syntax, rstParser] = [saved.syntax as Json, saved.rstParser as Json]
  if (!Array.isArray(saved.parsers) || saved.parsers.length === 0) throw damaged('parsers')
  return {
    training: saved.training as TrainingRecord,
    tags: classifier(saved.tags, 'tags'),
    syntax: { moves: table(syntax?.moves, 'syntax'), labels: classifier(syntax?.labels, 'syntax') },
    segmenter: table(saved.segmenter, 'segmenter'),
    parsers: saved.parsers.map((parser: Json) => {
      const scheme = parser?.scheme as Scheme
      if (!SCHEMES.includes(scheme)) throw damaged('parsers')
      return deferred({
        scheme: () => scheme,
        arcs: () => table(parser?.arcs, 'parsers'),
        relations: () => classifier(parser?.relations, 'parsers'),
      })
    }),
    rstParser: deferred({
      merges: () => table(rstParser?.merges, 'rstParser'),
      labels: () => classifier(rstParser?.labels, 'rstParser'),
    }),
  }
}

function encodeTable(weights: Weights): string {
  return btoa(
    Array.from(new Uint8Array(quantize(weights).buffer), (byte) => String.fromCharCode(byte)).join(''),
  )
}

function decodeTable(base64: unknown): Weights | undefined {
  if (typeof base64 !== 'string') return undefined
  try {
    const { buffer, length } = decodeBase64(base64)
    return Number.isInteger(Math.log2(length)) ? dequantize(new Int8Array(buffer)) : undefined
  } catch {
    return undefined
  }
}
