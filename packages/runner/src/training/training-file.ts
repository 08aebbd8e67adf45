import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { errorAt } from '@sumo/internal/errors'
import type { RecipeOptions } from '@sumo/sumo/train'
import { locate, locateModel, readSettingsFile } from '../files/settings-file'

/** A run's settings and corpora. */
export interface TrainingPlan extends RecipeOptions {
  data: string[]
  validation?: string[]
  /** A treebank, GUM or RST-DT, whose training split gives gold trees over sentences. */
  trees?: string
  /** Leave out a treebank's texts whose licence rules out commercial use, in `data` and in `trees`. */
  commercial?: boolean
  /** The name or folder of a model whose predictions soften the labels. */
  teacher?: string
  /** The name or folder of a model to fine-tune. */
  from?: string
}

export const PLAN_KEYS = [
  'preset',
  'model',
  'training',
  'data',
  'validation',
  'trees',
  'commercial',
  'teacher',
  'from',
]

/** Checks a plan's settings, and finds its paths from `dataDir`. */
export async function toPlan(settings: Record<string, unknown>, dataDir: string): Promise<TrainingPlan> {
  const { data = [], validation = [], trees, commercial, teacher, from, ...recipe } = settings
  const { encoder } = (await import('@sumo/sumo/train')).resolveRecipe(recipe).model
  const folder = encoder === 'none' ? undefined : locate('model.encoder', encoder, dataDir).find(existsSync)
  if (commercial !== undefined && typeof commercial !== 'boolean')
    throw new TypeError('"commercial" must be true or false')
  if (trees !== undefined && typeof trees !== 'string') throw new TypeError('"trees" must be one path')
  return {
    ...recipe,
    ...(folder && { model: { ...(recipe as RecipeOptions).model, encoder: folder } }),
    data: locate('data', data, dataDir),
    validation: locate('validation', validation, dataDir),
    trees: trees && locate('trees', trees, dataDir)[0],
    commercial,
    teacher: teacher === undefined ? undefined : locateModel('teacher', teacher, dataDir),
    from: from === undefined ? undefined : locateModel('from', from, dataDir),
  }
}

/** Reads a training configuration. Its corpora are found from `dataDir`, which defaults to the file's own folder. */
export async function readTrainingFile(file: string, dataDir = dirname(file)): Promise<TrainingPlan> {
  return toPlan(await readSettingsFile(file, PLAN_KEYS), dataDir).catch((error: unknown) => {
    throw errorAt(file, error)
  })
}
