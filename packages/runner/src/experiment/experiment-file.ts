import { dirname, parse } from 'node:path'
import { isRecord } from '@sumo/internal/checks'
import { errorAt } from '@sumo/internal/errors'
import { signature } from '@sumo/rouge-oracle'
import * as v from 'valibot'
import { resolveStatistics } from '../evaluation/statistics'
import { gatherReading, readingSchema } from '../files/reading-settings'
import { modelFrom, objectOf, oneOrMore, parseSettings, pathFrom, readJson } from '../files/settings-file'
import {
  type LengthLimit,
  type MethodOptions,
  METHODS,
  methodOptionsOf,
  type Setting,
  SETTINGS,
} from '../methods/options'
import {
  corporaSchema,
  type DefaultCorpora,
  type PlannedCorpus,
  readTrainingFile,
  separate,
  toPlan,
} from '../training/training-file'
import { checkSystems } from './check-systems'
import { scoringSchema } from './scoring-schema'
import { type Experiment, type ExperimentSystem, FIXED_TREES, folderName } from './types'

function schemaOf({ holds }: Setting, folder: string): v.GenericSchema {
  if (typeof holds === 'object') return v.picklist(holds)
  return holds
    ? { path: pathFrom(folder), text: v.string(), count: v.number(), whole: v.number() }[holds]
    : v.boolean()
}

/** `folder` is the experiment's own. A training file's corpora are found from `dataDir` or, without it, from that file. */
async function toSystem(
  given: unknown,
  place: string,
  { folder, dataDir, corpora }: { folder: string; dataDir?: string; corpora: DefaultCorpora },
): Promise<ExperimentSystem> {
  const has = (key: string): boolean => key in Object(given)
  const name = v.pipe(
    v.string(),
    v.check((text) => folderName(text) !== '', 'needs a letter or a digit'),
  )
  const read = <Entries extends v.ObjectEntries>(entries: Entries): ExperimentSystem =>
    parseSettings(objectOf({ name, ...entries }), given, place) as ExperimentSystem
  if (has('predictions')) return read({ predictions: pathFrom(dataDir ?? folder) })
  if (has('tree')) return read({ tree: v.picklist(FIXED_TREES) })

  const settings = Object.entries(SETTINGS)
    .filter(([key, { isIncidental }]) => key !== 'model' && !isIncidental)
    .map(([key, setting]) => [key, v.optional(schemaOf(setting, folder))])
  const method = {
    method: v.picklist(METHODS),
    model: modelFrom(dataDir ?? folder),
    module: pathFrom(folder),
  }
  const source = has('train') ? { train: v.unknown() } : v.partial(v.object(method)).entries
  const system = read({ ...source, ...Object.fromEntries(settings) })
  methodOptionsOf(system as MethodOptions)
  if (!('train' in system)) return system
  if (typeof system.train !== 'string')
    return {
      ...system,
      train: await toPlan(system.train, { folder, dataDir, defaults: corpora, place: `${place}.train` }),
    }
  const file = v.parse(pathFrom(folder), system.train)
  return { ...system, train: await readTrainingFile(file, dataDir, corpora), recipe: parse(file).name }
}

const areSeeds = (seeds: number[]): boolean =>
  seeds.length > 0 &&
  new Set(seeds).size === seeds.length &&
  seeds.every((seed) => Number.isInteger(seed) && seed >= 0)

/**
 * Reads and checks an experiment. Corpora are found from `dataDir`, or else from the folder of the file that names
 * them. Training files, modules and metrics are always found from the experiment's folder.
 */
export async function readExperimentFile(file: string, dataDir?: string): Promise<Experiment> {
  const folder = dirname(file)
  const path = pathFrom(dataDir ?? folder)
  const reading = readingSchema(dataDir ?? folder)
  const schema = objectOf({
    ...corporaSchema(dataDir ?? folder),
    test: oneOrMore<PlannedCorpus>(
      v.lazy((value) => (isRecord(value) ? objectOf({ path, ...reading }) : path)),
    ),
    ...reading,
    split: v.optional(v.picklist(['validation', 'test'])),
    seeds: v.optional(v.pipe(v.array(v.number()), v.check(areSeeds, 'must list different whole numbers'))),
    ...scoringSchema(folder),
    common: v.optional(v.boolean(), false),
    against: v.optional(v.picklist(['parser', 'gold'])),
    scheme: v.optional(v.picklist(['hirao', 'li'])),
    systems: v.pipe(v.array(v.unknown()), v.nonEmpty('must list at least one system')),
  })
  const json = await readJson(file)
  try {
    // Only the test records are asked the question of `queryField`.
    const { data, validation, seeds, queryField, length, ...given } = parseSettings(schema, json)
    const settings = gatherReading(given)
    const [test, testSettings] = separate(settings.test)
    const context = { folder, dataDir, corpora: { data, validation, corpus: settings.corpus } }
    const systems = settings.systems.map((system, index) => toSystem(system, `systems[${index}]`, context))
    const experiment = {
      ...settings,
      test,
      testSettings,
      queryField,
      ...(length.words === 'reference'
        ? { length: {}, referenceLength: true }
        : { length: length as LengthLimit }),
      seeds: seeds ?? [1],
      systems: await Promise.all(systems),
    }
    await checkSystems(experiment, seeds !== undefined)
    signature(experiment.rouge)
    resolveStatistics(
      experiment.statistics ?? {},
      experiment.systems.map(({ name }) => name),
    )
    return experiment
  } catch (error) {
    throw errorAt(file, error)
  }
}
