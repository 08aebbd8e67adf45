import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readCorpus, readCorpusEntries } from '@sumo/datasets'
import { readBytes } from '@sumo/internal/read-bytes'
import { signature } from '@sumo/rouge-oracle'
import { sha256 } from '../files/hash'
import { evaluate } from '../evaluation/evaluate'
import { mergeScores, writeScores } from '../evaluation/score-files'
import { resolveStatistics, tabulate } from '../evaluation/statistics'
import type { DocumentScore, Evaluation, System } from '../evaluation/types'
import { trainModel, type TrainModelOptions } from '../training/train-model'
import { interleave, meanOverSeeds } from './combine'
import { type Experiment, folderOf } from './experiment-file'

export interface ExperimentOptions extends Pick<TrainModelOptions, 'backend' | 'onEvent'> {
  /** The folder for every model and its scores. */
  output: string
  jobs?: number
  /** Hears what is about to be done, or is passed over as finished. */
  onStage?: (message: string) => void
  onWarning?: (message: string) => void
}

async function hashCorpus(paths: string[]): Promise<string> {
  const hash = sha256()
  for await (const example of readCorpus(paths, { onSkip: () => undefined }))
    hash.update(JSON.stringify(example))
  return hash.digest('hex')
}

/** The file that decides a system's summaries. A SUMO model's configuration holds the checksum of its weights. */
async function contentOf(system: System): Promise<Uint8Array | string> {
  const { model, predictions } = system as { model?: string; predictions?: string }
  const inModel = ['config.json', 'discourse-model.json'].map((name) => join(model ?? '', name))
  const path = predictions ?? (model === undefined ? undefined : inModel.find(existsSync))
  return path === undefined ? '' : readBytes(path)
}

/**
 * Trains and scores each system, and gives the table, with the first system as the baseline. A trained system's score for a
 * document is the mean over the seeds. Run again, it resumes unfinished training and reuses the scores that still hold.
 */
export async function runExperiment(experiment: Experiment, options: ExperimentOptions): Promise<Evaluation> {
  const { data, validation, test, seeds, length, common, systems } = experiment
  const { output, backend, jobs, onEvent, onStage, onWarning } = options
  const limit = Object.entries(Object.keys(length).length > 0 ? length : { sentences: 3 })
  const scoring = [signature(), ...limit.map((entry) => entry.join(':'))].join('|')
  const testHash = await hashCorpus(test)

  const score = async (system: System, folder: string, label: string): Promise<DocumentScore[]> => {
    const hash = sha256()
      .update(JSON.stringify([system, scoring, common, testHash]))
      .update(await contentOf(system))
    const file = join(folder, `scores-${hash.digest('hex').slice(0, 12)}.jsonl.gz`)
    const isDone = existsSync(file)
    onStage?.(`${label}: ${isDone ? 'scored already' : 'scoring'}`)
    if (isDone) return (await mergeScores([file], { samples: 1 })).scores
    const onSkip = ({ message }: { message: string }): void => onWarning?.(`skipped ${message}`)
    const settings = { ...length, systems: [system], common, jobs, onWarning, onSkip, samples: 1 }
    const evaluation = await evaluate(readCorpusEntries(test), settings)
    await writeScores(file, evaluation)
    return evaluation.scores
  }

  const scores: DocumentScore[][] = []
  for (const system of systems) {
    const { name } = system
    const folder = join(output, folderOf(name))
    if (!('train' in system)) {
      scores.push(await score(system, folder, name))
      continue
    }
    const runs: DocumentScore[][] = []
    for (const seed of seeds) {
      const [model, label] = [join(folder, `seed-${seed}`), `${name}, seed ${seed}`]
      onStage?.(`${label}: training`)
      const training = { ...system.train.training, seed }
      await trainModel({
        ...system.train,
        training,
        data,
        validation,
        output: model,
        existing: 'resume',
        backend,
        onEvent,
      })
      runs.push(await score({ name, model }, model, label))
    }
    scores.push(meanOverSeeds(runs))
  }

  const shared = interleave(scores)
  if (shared.length === 0) throw new Error('there is no document that every system has a summary of')
  const names = systems.map(({ name }) => name)
  const seeded = systems.some((system) => 'train' in system) ? `${scoring}|seeds:${seeds.join(',')}` : scoring
  return tabulate(
    { scores: shared, scoring: seeded },
    resolveStatistics({ baseline: names[0], onWarning }, names),
  )
}
