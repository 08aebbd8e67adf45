import { decodeBase64 } from '@sumo/internal/base64'
import type { Model, WinkMethods } from 'wink-nlp'
import { hash } from '../learning/features'
import { requireIfInstalled } from '../require-if-installed'

const MODEL = 'wink-eng-lite-web-model'
/** The release whose files are read directly. Any other goes through its own loader, which gives the same tags. */
const KNOWN_VERSION = '1.8.1'

/** The parts of the model's lexicon file that need unpacking. */
interface SavedCore {
  lexicon: string
  xpansions: string
  features: Record<string, { list: string[] }>
  packing: { layout: Record<string, number[]> }
  pos: { hash: Record<string, number> }
}

type CreateWink = (model: Model, pipe: string[]) => WinkMethods

/** wink-nlp, set up for tags and lemmas. */
export async function loadWink(): Promise<WinkMethods> {
  const create = requireIfInstalled<CreateWink>('wink-nlp') ?? (await import('wink-nlp')).default
  return create(readTaggingModel() ?? (await import('wink-eng-lite-web-model')).default, ['pos'])
}

/**
 * The model's own loader parses its 3 MB lexicon twice, and loads entities and sentiment whatever the pipe is. That
 * adds about 0.3 s, which takes a cold start on 1,000 words past one second.
 */
function readTaggingModel(): Model | undefined {
  if (requireIfInstalled<{ version: string }>(`${MODEL}/package.json`)?.version !== KNOWN_VERSION)
    return undefined
  const part = <Exports>(file: string): Exports => requireIfInstalled(`${MODEL}/dist/${file}`) as Exports
  const core = part<SavedCore | undefined>('languages/cur/models/eng-core-web-model.json')
  if (!core) return undefined
  const unused = (): object => ({ machines: ['[]'], transformers: [] })
  return {
    core: () => unpackCore(core),
    pos: part('load-pos-model.js'),
    featureFn: part('feature.js'),
    addons: { lemmatize: part('lemmatize.js') },
    sbd: unused,
    ner: unused,
    negation: unused,
    sa: unused,
    metaCER: unused,
  } as Model
}

/** Leaves `saved` as it is, since other users of wink-nlp in the process share it. */
function unpackCore(saved: SavedCore): object {
  const layout = Object.entries(saved.packing.layout)
  const features: Record<string, object> = {
    ...saved.features,
    lexeme: indexValues(saved.features.lexeme.list),
  }
  for (const [name, [, mask, shift, isLiteral]] of layout) {
    if (!isLiteral) features[name] = { ...indexValues(saved.features[name].list), maxIndex: mask >>> shift }
  }
  const tagsOf = (cluster: string): Set<number> =>
    new Set(cluster.split('_').map((tag) => saved.pos.hash[tag] ?? 0))
  features.posClusters = { list: saved.features.posClusters.list.map(tagsOf) }
  const ofUnknownWords = layout.filter(([, [, , , , isComputed]]) => isComputed).map(([name]) => name)
  return {
    ...saved,
    features,
    lexicon: new Uint32Array(decodeBase64(saved.lexicon).buffer),
    xpansions: new Uint32Array(decodeBase64(saved.xpansions).buffer),
    packing: { ...saved.packing, efList: ofUnknownWords },
  }
}

/** A list to which wink-nlp adds the values that it meets, with the place of each. */
function indexValues(values: string[]): object {
  const find = finderOf(values)
  // An object with all 87,000 words as keys takes a tenth of a second to make, so each is added when first asked for.
  const places: Record<string, number> = Object.create(
    new Proxy(Object.create(null), {
      get: (_, value: string): number | undefined => {
        const place = find(value)
        return place < 0 ? undefined : (places[value] = place)
      },
    }),
  )
  return { list: [...values], hash: places, intrinsicSize: values.length, index: values.length }
}

/** `indexOf` for distinct values, by open addressing: it is built in half the time of a Map. */
function finderOf(values: string[]): (value: string) => number {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * values.length))).fill(-1)
  const mask = slots.length - 1
  for (let index = 0; index < values.length; index++) {
    let slot = hash(values[index]) & mask
    while (slots[slot] >= 0) slot = (slot + 1) & mask
    slots[slot] = index
  }
  return (value) => {
    let slot = hash(value) & mask
    while (slots[slot] >= 0 && values[slots[slot]] !== value) slot = (slot + 1) & mask
    return slots[slot]
  }
}
