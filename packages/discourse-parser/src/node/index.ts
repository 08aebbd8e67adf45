import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { causeOf, errorAt } from '@sumo/internal/errors'
import { loadBundledModel } from '../model/bundled'
import { readDiscourseModel } from '../model/format'
import type { DiscourseModel } from '../model/model'

/** The name of the one file in a model's folder. */
export const DISCOURSE_MODEL_FILE = 'discourse-model.json'

/** Loads the model in a folder that `sumo discourse train` wrote, or its file. The name `gum` is the bundled model. */
export async function loadDiscourseModel(folder: string): Promise<DiscourseModel> {
  const path = folder.endsWith('.json') ? folder : join(folder, DISCOURSE_MODEL_FILE)
  let bytes: Uint8Array
  try {
    bytes = await readFile(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    const isAbsent = code === 'ENOENT' || code === 'ENOTDIR'
    if (isAbsent && folder === 'gum') return loadBundledModel()
    const cause = isAbsent ? 'no such file; `sumo discourse train` writes one' : causeOf(error)
    throw errorAt(path, error, cause)
  }
  return readDiscourseModel(bytes, path)
}
