import { dirname, parse } from 'node:path'
import { checkChoice, isRecord } from '@sumo/internal/checks'
import { errorAt } from '@sumo/internal/errors'
import { checkLength } from '@sumo/selection'
import { locate, locateModel, readSettingsFile } from '../files/settings-file'
import { type LengthLimit, type MethodOptions, methodOptionsOf } from '../methods/options'
import { PLAN_KEYS, readTrainingFile, toPlan, type TrainingPlan } from '../training/training-file'

/** A model to train once for each seed. */
export interface TrainedSystem extends Pick<MethodOptions, 'coherent' | 'flexible'> {
  name: string
  train: TrainingPlan
  /** The name of its training file, if it has one. Experiments that name the same file share its models. */
  recipe?: string
}

const FIXED_TREES = ['parser', 'previous', 'next'] as const

/** For a table of trees: the bundled discourse parser's, or a chain in which each sentence hangs on a neighbour. */
export interface TreeSystem {
  name: string
  tree: (typeof FIXED_TREES)[number]
}

/** One row of an experiment's table. */
export type ExperimentSystem =
  TrainedSystem | TreeSystem | ({ name: string } & ({ predictions: string } | MethodOptions))

/** Everything behind one table. */
export interface Experiment {
  test: string[]
  seeds: number[]
  length: LengthLimit
  /** Show only the documents that every prediction file has. */
  common: boolean
  /** Measure trees, not summaries: against the discourse parser's, or the gold ones of a treebank's test split. */
  against?: 'parser' | 'gold'
  systems: ExperimentSystem[]
}

const KEYS = ['data', 'validation', 'test', 'seeds', 'length', 'common', 'against', 'systems']
const METHOD_KEYS = ['method', 'model', 'module', 'coherent', 'flexible', 'unit', 'value']

/** A system's folder within the run's. */
export const folderOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')

function checkKeys(place: string, value: unknown, keys: string[]): asserts value is Record<string, unknown> {
  if (!isRecord(value)) throw new TypeError(`${place} must be an object`)
  const unknown = Object.keys(value).find((key) => !keys.includes(key))
  if (unknown !== undefined)
    throw new TypeError(`${place} has "${unknown}", but takes only ${keys.join(', ')}`)
}

interface Context {
  /** Where training files and modules are found from. */
  folder: string
  dataDir: string
  /** For the systems that name none of their own. */
  corpora: { data: unknown; validation: unknown }
}

async function toSystem(
  given: Record<string, unknown>,
  place: string,
  { folder, dataDir, corpora }: Context,
): Promise<ExperimentSystem> {
  const { name, train, tree, model, module } = given ?? {}
  if (typeof name !== 'string' || folderOf(name) === '') throw new TypeError(`${place} needs a "name"`)
  if ('predictions' in given) {
    checkKeys(place, given, ['name', 'predictions'])
    return { name, predictions: locate('predictions', given.predictions, dataDir)[0] }
  }
  if ('tree' in given) {
    checkKeys(place, given, ['name', 'tree'])
    return { name, tree: checkChoice(`${place}.tree`, tree, FIXED_TREES) }
  }
  checkKeys(
    place,
    given,
    'train' in given ? ['name', 'train', 'coherent', 'flexible'] : ['name', ...METHOD_KEYS],
  )
  methodOptionsOf(given)
  if (typeof train === 'string') {
    const [file] = locate('train', train, folder)
    return { ...given, name, train: await readTrainingFile(file, dataDir), recipe: parse(file).name }
  }
  if ('train' in given) {
    checkKeys(`${place}.train`, train, PLAN_KEYS)
    return { ...given, name, train: await toPlan({ ...corpora, ...train }, dataDir) }
  }
  return {
    ...given,
    name,
    ...(model !== undefined && { model: locateModel('model', model, dataDir) }),
    ...(module !== undefined && { module: locate('module', module, folder)[0] }),
  }
}

function checkFit(system: ExperimentSystem, against: unknown): void {
  const hasTrees =
    'train' in system ||
    'tree' in system ||
    !('predictions' in system || system.module || (system.method ?? 'sumo') !== 'sumo')
  if (against !== undefined && !hasTrees)
    throw new TypeError(`"${system.name}" gives no tree over sentences to measure`)
  if (against === undefined && 'tree' in system)
    throw new TypeError(`"${system.name}" is a tree, which needs "against"`)
}

/**
 * Reads and checks an experiment. Its data is found from `dataDir`, which defaults to the file's own folder;
 * training files and modules are always found from there.
 */
export async function readExperimentFile(file: string, dataDir = dirname(file)): Promise<Experiment> {
  const settings = await readSettingsFile(file, KEYS)
  const { data, validation, test, seeds = [1], length = {}, common = false, against, systems } = settings
  try {
    const isSeeds =
      Array.isArray(seeds) && seeds.length > 0 && seeds.every((seed) => Number.isInteger(seed) && seed >= 0)
    if (!isSeeds || new Set(seeds).size < seeds.length)
      throw new TypeError('"seeds" must list different whole numbers')
    if (typeof common !== 'boolean') throw new TypeError('"common" must be true or false')
    if (against !== undefined && against !== 'parser' && against !== 'gold')
      throw new TypeError('"against" must be "parser" or "gold"')
    if (!Array.isArray(systems) || systems.length === 0)
      throw new TypeError('"systems" must list at least one system')
    checkKeys('"length"', length, ['sentences', 'words', 'ratio'])
    checkLength(length)
    const context = { folder: dirname(file), dataDir, corpora: { data, validation } }
    const checked = await Promise.all(
      systems.map((system, index) => toSystem(system, `systems[${index}]`, context)),
    )
    for (const system of checked) checkFit(system, against)
    const folders = checked.map(({ name }) => folderOf(name))
    const repeated = checked.find((_, index) => folders.indexOf(folders[index]) !== index)
    if (repeated) throw new RangeError(`the name "${repeated.name}" is too like an earlier system's`)
    return { test: locate('test', test, dataDir), seeds, length, common, against, systems: checked }
  } catch (error) {
    throw errorAt(file, error)
  }
}
