import { join } from 'node:path'
import { isBundledModel } from '@sumo/internal/bundled-models'
import { errorAt } from '@sumo/internal/errors'
import type { Encoder, Model } from '@sumo/sumo'

/** The pretrained encoder of that name, if it is not `none`. */
export async function encoderNamed(name: string, cache?: string): Promise<Encoder | undefined> {
  return name === 'none' ? undefined : (await import('@sumo/sumo/pretrained')).loadEncoder(name, { cache })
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
