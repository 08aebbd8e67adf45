import { dirname } from 'node:path'
import { messageOf } from '@sumo/internal/errors'
import type { RecipeOptions } from '@sumo/sumo/train'
import { locate, readSettingsFile } from '../files/settings-file'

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
  try {
    resolveRecipe(recipe)
    return {
      ...recipe,
      data: locate('data', data, dataDir),
      validation: locate('validation', validation, dataDir),
    }
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error })
  }
}
