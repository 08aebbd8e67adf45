import { dirname, parse } from 'node:path'
import { checkChoice, isRecord } from '@sumo/internal/checks'
import { errorAt } from '@sumo/internal/errors'
import { checkLength } from '@sumo/selection'
import { locate, locateModel, readSettingsFile } from '../files/settings-file'
import { methodOptionsOf } from '../methods/options'
import { PLAN_KEYS, readTrainingFile, toPlan, type TrainingPlan } from '../training/training-file'
import { checkSystems } from './check-systems'
import { type Experiment, type ExperimentSystem, FIXED_TREES, folderOf } from './types'

const KEYS = [
  'data',
  'validation',
  'test',
  'seeds',
  'length',
  'common',
  'against',
  'scheme',
  'split',
  'systems',
]
const METHOD_KEYS = ['method', 'model', 'module', 'coherent', 'flexible', 'unit', 'value']

function checkKeys(place: string, value: unknown, keys: string[]): asserts value is Record<string, unknown> {
  if (!isRecord(value)) throw new TypeError(`${place} must be an object`)
  const unknown = Object.keys(value).find((key) => !keys.includes(key))
  if (unknown !== undefined)
    throw new TypeError(`${place} has "${unknown}", but takes only ${keys.join(', ')}`)
}

interface Context {
  /** Where training files and modules are found from. */
  folder: string
  /** Where corpora are found from, if not from the folder of the file that names them. */
  dataDir?: string
  /** For the systems that name none of their own. */
  corpora: Required<Pick<TrainingPlan, 'data' | 'validation'>>
}

async function toSystem(
  given: Record<string, unknown>,
  place: string,
  context: Context,
): Promise<ExperimentSystem> {
  const { folder, dataDir = folder, corpora } = context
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
    const plan = await readTrainingFile(file, context.dataDir)
    const data = plan.data.length > 0 ? plan.data : corpora.data
    const validation = plan.validation?.length ? plan.validation : corpora.validation
    return { ...given, name, train: { ...plan, data, validation }, recipe: parse(file).name }
  }
  if ('train' in given) {
    checkKeys(`${place}.train`, train, PLAN_KEYS)
    const plan = await toPlan(train, dataDir)
    const inherited = Object.entries(corpora).filter(([key]) => !(key in train))
    return { ...given, name, train: { ...plan, ...Object.fromEntries(inherited) } }
  }
  return {
    ...given,
    name,
    ...(model !== undefined && { model: locateModel('model', model, dataDir) }),
    ...(module !== undefined && { module: locate('module', module, folder)[0] }),
  }
}

/**
 * Reads and checks an experiment. Corpora are found from `dataDir`, or else from the folder of the file that names
 * them. Training files and modules are always found from the experiment's folder.
 */
export async function readExperimentFile(file: string, dataDir?: string): Promise<Experiment> {
  const settings = await readSettingsFile(file, KEYS)
  const {
    data = [],
    validation = [],
    test,
    seeds = [1],
    length = {},
    common = false,
    against,
    systems,
  } = settings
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
    const base = dataDir ?? dirname(file)
    const corpora = { data: locate('data', data, base), validation: locate('validation', validation, base) }
    const context = { folder: dirname(file), dataDir, corpora }
    const checked = await Promise.all(
      systems.map((system, index) => toSystem(system, `systems[${index}]`, context)),
    )
    const experiment: Experiment = {
      test: locate('test', test, base),
      seeds,
      length,
      common,
      against,
      scheme: settings.scheme as Experiment['scheme'],
      split: settings.split as Experiment['split'],
      systems: checked,
    }
    await checkSystems(experiment, 'seeds' in settings)
    return experiment
  } catch (error) {
    throw errorAt(file, error)
  }
}
