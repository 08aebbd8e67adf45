import { join } from 'node:path'
import { isBundledModel } from '@sumo/internal/bundled-models'
import { isRecord } from '@sumo/internal/checks'
import { errorAt } from '@sumo/internal/errors'
import type { Encoder, Model, Summarizer } from '@sumo/sumo'
import type { Plugin } from '@sumo/sumo/train'
import { importDefault } from './import-default'
import type { Method, MethodOptions } from './options'

/** The pretrained encoder of that name, if it is not `none`. */
export async function encoderNamed(name: string, cacheDir?: string): Promise<Encoder | undefined> {
  return name === 'none' ? undefined : (await import('@sumo/sumo/pretrained')).loadEncoder(name, { cacheDir })
}

/** A SUMO model, by its name or folder, with the encoder that it needs. */
export async function loadSumo(
  nameOrFolder: string,
  encoderCache?: string,
): Promise<{ model: Model; encoder?: Encoder }> {
  const model = await (await import('@sumo/sumo/node')).loadModel(nameOrFolder)
  const encoder = await encoderNamed(model.config.encoder, encoderCache).catch((error: unknown) => {
    throw isBundledModel(nameOrFolder)
      ? error
      : errorAt(`${join(nameOrFolder, 'config.json')}: its "encoder"`, error)
  })
  return { model, encoder }
}

/** A text that differs between any two models: the configuration, which holds the checksum of the weights. */
export async function identifySumo(nameOrFolder: string): Promise<string> {
  const [{ encodeModel }, { loadModel }] = [await import('@sumo/sumo'), await import('@sumo/sumo/node')]
  return new TextDecoder().decode(encodeModel(await loadModel(nameOrFolder))['config.json'])
}

export async function loadPlugin(path: string | undefined): Promise<Plugin | undefined> {
  const plugin = path === undefined ? undefined : await importDefault(path)
  if (path === undefined || isRecord(plugin)) return plugin as Plugin | undefined
  throw new Error(`${path}: its default export must be an object with a loss, a documentLayer or features`)
}

/** The summarizer of a SUMO model, by its name or folder, with its encoder and its plug-in. */
export async function loadSummarizer({
  model = 'default',
  plugin,
  encoderCache,
}: MethodOptions): Promise<Summarizer> {
  const { createSummarizer } = await import('@sumo/sumo')
  const loaded = model === 'default' ? {} : await loadSumo(model, encoderCache)
  return createSummarizer({ ...loaded, plugin: await loadPlugin(plugin) }).catch((error: unknown) => {
    throw errorAt(model, error)
  })
}

export async function loadSumoMethod(options: MethodOptions): Promise<Method> {
  const { model, plugin, encoderCache, together, candidates, query: sharedQuery, ...cut } = options
  const summarizer = await loadSummarizer({ model, plugin, encoderCache })
  return async (document) => {
    const { documents, query = sharedQuery } = document
    if (together && !documents) throw new Error('has no "documents" to summarize together')
    const scored = await (together && documents
      ? summarizer.scoreTogether(documents, { query })
      : summarizer.score(document, { query }))
    if (candidates === undefined) return scored.cut(cut)
    const ranked = scored.candidates(candidates, cut).map(({ summary, units, expected }) => {
      return { summary, selected: [...units.keys()].filter((unit) => units[unit].selected), expected }
    })
    return { ...scored.cut(cut), candidates: ranked }
  }
}
