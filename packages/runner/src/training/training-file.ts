import { dirname, isAbsolute, join } from 'node:path'
import type { RecipeOptions } from '@sumo/sumo/train'
import { messageOf } from '../files/errors'
import { readSettingsFile } from '../files/settings-file'

/** A run's settings and corpora. */
export interface TrainingPlan extends RecipeOptions {
  data: string[]
  validation?: string[]
}

const KEYS = ['preset', 'model', 'training', 'data', 'validation']

/** Reads a training configuration. Its corpora are found from `dataDir`, which defaults to the file's own folder. */
export async function readTrainingFile(file: string, dataDir = dirname(file)): Promise<TrainingPlan> {
  const { data = [], validation = [], ...recipe } = await readSettingsFile(file, KEYS)
  const { resolveRecipe } = await import('@sumo/sumo/train')
  const paths = (key: string, value: unknown): string[] => {
    const list = [value].flat()
    if (!list.every((path) => typeof path === 'string'))
      throw new TypeError(`"${key}" must be a list of paths`)
    return list.map((path) => (isAbsolute(path) ? path : join(dataDir, path)))
  }
  try {
    resolveRecipe(recipe)
    return { ...recipe, data: paths('data', data), validation: paths('validation', validation) }
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error })
  }
}
