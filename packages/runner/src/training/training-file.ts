import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { errorAt } from '@sumo/internal/errors'
import type { RecipeOptions } from '@sumo/sumo/train'
import * as v from 'valibot'
import { modelFrom, objectOf, oneOrMore, parseSettings, pathFrom, readJson } from '../files/settings-file'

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

/** The corpora of a plan that leaves out the key. `[]` is a choice like any other: no corpus. */
export type DefaultCorpora = Partial<Pick<TrainingPlan, 'data' | 'validation'>>

/** Checks a plan's settings, which stand at `place` in their file, and finds its paths from `dataDir`. */
export async function toPlan(
  settings: unknown,
  dataDir: string,
  { data = [], validation = [] }: DefaultCorpora = {},
  place?: string,
): Promise<TrainingPlan> {
  const schema = objectOf({
    // `resolveRecipe` knows these three.
    ...v.entriesFromList(['preset', 'model', 'training'], v.optional(v.any())),
    ...v.entriesFromList(['data', 'validation'], v.optional(oneOrMore(pathFrom(dataDir)))),
    trees: v.optional(pathFrom(dataDir)),
    commercial: v.optional(v.boolean()),
    ...v.entriesFromList(['teacher', 'from'], v.optional(modelFrom(dataDir))),
  })
  const plan: TrainingPlan = { data, validation, ...parseSettings(schema, settings, place) }
  const { encoder } = (await import('@sumo/sumo/train')).resolveRecipe(plan).model
  const folder = resolve(dataDir, encoder)
  return encoder !== 'none' && existsSync(folder)
    ? { ...plan, model: { ...plan.model, encoder: folder } }
    : plan
}

/** Reads a training configuration. Its corpora are found from `dataDir`, which defaults to the file's own folder. */
export async function readTrainingFile(
  file: string,
  dataDir = dirname(file),
  defaults?: DefaultCorpora,
): Promise<TrainingPlan> {
  return toPlan(await readJson(file), dataDir, defaults).catch((error: unknown) => {
    throw errorAt(file, error)
  })
}
