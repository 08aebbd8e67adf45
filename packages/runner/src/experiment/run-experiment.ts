import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { checkOptionNames } from '@sumo/internal/options'
import { readBytes } from '@sumo/internal/read-bytes'
import { signature } from '@sumo/rouge-oracle'
import { loadMetrics } from '../evaluation/custom-metrics'
import { evaluate } from '../evaluation/evaluate'
import { statedLength } from '../evaluation/length'
import { mergeScores, writeScores } from '../evaluation/score-files'
import { resolveStatistics, tabulate } from '../evaluation/statistics'
import type { DocumentScore, Evaluation, System } from '../evaluation/types'
import { hashOfFiles, sha256 } from '../files/hash'
import { modelsOf } from '../methods/load-discourse'
import { identifySumo } from '../methods/load-sumo'
import { type MethodOptions, methodTakes, settingsOf } from '../methods/options'
import { advisingKeys } from './advice'
import { interleave, meanOverSeeds, rouge1BySeed } from './combine'
import { readTestEntries, testCorpora } from './test-corpus'
import { type Experiment, limitOf } from './types'
import { EXPERIMENT_OPTIONS, type ExperimentOptions, Models } from './models'

const UNNAMED = 'system'

/** What decides a system's summaries. */
async function contentOf(system: MethodOptions & { predictions?: string }): Promise<Uint8Array | string> {
  const { method = 'sumo', model, module, predictions } = system
  if (predictions !== undefined) return readBytes(predictions)
  // Scores that were saved under the module's bytes alone do not say whether it kept to the limit.
  if (module !== undefined) return `module ${(await readBytes(module)).toString('base64')}`
  if (method === 'sumo') return identifySumo(model ?? 'default')
  const { discourse, sumo } = await modelsOf(system)
  return ((await hashOfFiles(discourse)) ?? discourse ?? '') + (sumo ? await identifySumo(sumo) : '')
}

/**
 * Trains and scores each system, and gives the table, with the first system as the baseline. A trained system's score for a
 * document is the mean over the seeds. Run again, it resumes unfinished training and reuses the scores that still hold.
 */
export async function runExperiment(experiment: Experiment, options: ExperimentOptions): Promise<Evaluation> {
  checkOptionNames('runExperiment', options, EXPERIMENT_OPTIONS)
  if (experiment.against)
    throw new TypeError('runExperiment: this experiment measures trees; use runTreeExperiment')
  return advisingKeys(options, (reworded) => scoreSystems(experiment, reworded))
}

async function scoreSystems(experiment: Experiment, options: ExperimentOptions): Promise<Evaluation> {
  const { seeds, common, systems, rouge, metrics } = experiment
  const length = limitOf(experiment)
  const { output, jobs, onStage, onWarning } = options
  const limit = Object.entries(statedLength(length))
  const scoring = [
    signature(rouge),
    ...limit.map((entry) => entry.join(':')),
    ...(await loadMetrics(metrics)).signature,
  ].join('|')
  const names = systems.map(({ name }) => name)
  const statistics = resolveStatistics({ baseline: names[0], ...experiment.statistics, onWarning }, names)
  const models = new Models(options)
  const testHash = (
    await Promise.all(testCorpora(experiment).map((corpus) => models.hashCorpus(...corpus)))
  ).join()

  const score = async (
    { name, ...system }: MethodOptions & { name: string },
    label = name,
  ): Promise<DocumentScore[]> => {
    const { method = 'sumo' } = system
    const settings = settingsOf({ ...system, model: undefined, plugin: await hashOfFiles(system.plugin) })
    const hash = sha256()
      .update(JSON.stringify([method, settings, scoring, common && 'predictions' in system, testHash]))
      .update(await contentOf(system))
    const file = join(options.models ?? output, 'scores', `${hash.digest('hex').slice(0, 16)}.jsonl.gz`)
    const isDone = existsSync(file)
    onStage?.(`${label}: ${isDone ? 'scored already' : 'scoring'}`)
    if (!isDone) {
      await models.download([system.model])
      const onSkip = ({ message }: { message: string }): void => onWarning?.(`skipped ${message}`)
      const takesCache = !('predictions' in system || system.module) && methodTakes(method, 'encoderCache')
      const row: System = {
        ...system,
        name: UNNAMED,
        encoderCache: takesCache ? models.encoderCache : undefined,
      }
      const run = { ...length, systems: [row], rouge, metrics, common, jobs, onWarning, onSkip, samples: 1 }
      await writeScores(file, await evaluate(readTestEntries(experiment), run))
    }
    const { scores } = await mergeScores([file], { samples: 1 })
    return scores.map((document) => ({ ...document, system: name }))
  }

  // Training comes last, so that a fault in another system shows before it.
  await models.check(systems)
  const runs: DocumentScore[][][] = []
  for (const [row, system] of systems.entries()) if (!('train' in system)) runs[row] = [await score(system)]
  for (const [row, system] of systems.entries()) {
    if (!('train' in system)) continue
    const { name } = system
    const own: DocumentScore[][] = []
    for (const seed of seeds) {
      const trained = await models.trained(system, seed)
      own.push(await score({ ...trained, ...settingsOf(system), name }, `${name}, seed ${seed}`))
    }
    runs[row] = own
  }

  const shared = interleave(runs.map(meanOverSeeds))
  if (shared.length === 0) throw new Error('there is no document that every system has a summary of')
  const seeded = systems.some((system) => 'train' in system) ? `${scoring}|seeds:${seeds.join(',')}` : scoring
  const evaluation = tabulate({ scores: shared, scoring: seeded }, statistics)
  return { ...evaluation, rouge1BySeed: rouge1BySeed(runs, shared) }
}
