import { dirname } from 'node:path'
import { messageOf } from '@sumo/internal/errors'
import { checkLength } from '@sumo/selection'
import type { RecipeOptions } from '@sumo/sumo/train'
import { locate, readSettingsFile } from '../files/settings-file'
import { type LengthLimit, type MethodOptions, methodOptionsOf } from '../methods/options'

/** One row of an experiment's table: a model to train once for each seed, a file of summaries, or a method. */
export type ExperimentSystem = { name: string } & (
  { train: RecipeOptions } | { predictions: string } | MethodOptions
)

/** Everything behind one table. */
export interface Experiment {
  data: string[]
  validation: string[]
  test: string[]
  seeds: number[]
  length: LengthLimit
  /** Show only the documents that every prediction file has. */
  common: boolean
  systems: ExperimentSystem[]
}

const KEYS = ['data', 'validation', 'test', 'seeds', 'length', 'common', 'systems']
const METHOD_KEYS = ['method', 'model', 'coherent', 'unit', 'value']

/** A system's folder within the run's. */
export const folderOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')

function checkKeys(place: string, value: unknown, keys: string[]): void {
  if (typeof value !== 'object' || value === null) throw new TypeError(`${place} must be an object`)
  const unknown = Object.keys(value).find((key) => !keys.includes(key))
  if (unknown !== undefined)
    throw new TypeError(`${place} has "${unknown}", but takes only ${keys.join(', ')}`)
}

async function toSystem(given: ExperimentSystem, index: number, dataDir: string): Promise<ExperimentSystem> {
  const place = `systems[${index}]`
  if (typeof given?.name !== 'string' || folderOf(given.name) === '')
    throw new TypeError(`${place} needs a "name"`)
  if ('predictions' in given) {
    checkKeys(place, given, ['name', 'predictions'])
    return { ...given, predictions: locate('predictions', given.predictions, dataDir)[0] }
  }
  if ('train' in given) {
    checkKeys(place, given, ['name', 'train'])
    checkKeys(`${place}.train`, given.train, ['preset', 'model', 'training'])
    const { resolveRecipe } = await import('@sumo/sumo/train')
    resolveRecipe(given.train)
    return given
  }
  checkKeys(place, given, ['name', ...METHOD_KEYS])
  methodOptionsOf(given)
  const { model = 'default' } = given
  return model === 'default' ? given : { ...given, model: locate('model', model, dataDir)[0] }
}

/** Reads and checks an experiment. Its paths start from `dataDir`, which defaults to the file's own folder. */
export async function readExperimentFile(file: string, dataDir = dirname(file)): Promise<Experiment> {
  const settings = await readSettingsFile(file, KEYS)
  const { data = [], validation = [], test, seeds = [1], length = {}, common = false, systems } = settings
  try {
    const isSeeds =
      Array.isArray(seeds) && seeds.length > 0 && seeds.every((seed) => Number.isInteger(seed) && seed >= 0)
    if (!isSeeds || new Set(seeds).size < seeds.length)
      throw new TypeError('"seeds" must list different whole numbers')
    if (typeof common !== 'boolean') throw new TypeError('"common" must be true or false')
    if (!Array.isArray(systems) || systems.length === 0)
      throw new TypeError('"systems" must list at least one system')
    checkKeys('"length"', length, ['sentences', 'words', 'ratio'])
    checkLength(length as LengthLimit)
    const checked = await Promise.all(systems.map((system, index) => toSystem(system, index, dataDir)))
    const folders = checked.map(({ name }) => folderOf(name))
    const repeated = checked.find((_, index) => folders.indexOf(folders[index]) !== index)
    if (repeated) throw new RangeError(`the name "${repeated.name}" is too like an earlier system's`)
    return {
      data: locate('data', data, dataDir),
      validation: locate('validation', validation, dataDir),
      test: locate('test', test, dataDir),
      seeds,
      length: length as LengthLimit,
      common,
      systems: checked,
    }
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error })
  }
}
