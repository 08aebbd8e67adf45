import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readCorpus } from '@sumo/datasets'
import { errorAt, messageOf } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import { sha256 } from '../files/hash'
import { writeFileAtomically } from '../files/write-file'
import { identifySumo } from '../methods/load-sumo'
import { readSentenceTrees } from '../training/gold-trees'
import { trainModel, type TrainModelOptions } from '../training/train-model'
import type { TrainingPlan } from '../training/training-file'
import { type ExperimentSystem, folderOf, type TrainedSystem } from './types'

/** Where and how an experiment runs. */
export interface ExperimentOptions extends Pick<TrainModelOptions, 'backend' | 'onEvent'> {
  /** The folder for the tables, and for every model and its scores. */
  output: string
  /** In place of `output`, for what experiments share: the models of training files, and all scores. */
  models?: string
  /** Where a pretrained encoder's states are kept. Default: `encoder-cache` beside the shared models. */
  encoderCache?: string
  jobs?: number
  /** Hears what is about to be done, or is passed over as finished. */
  onStage?: (message: string) => void
  onWarning?: (message: string) => void
}

/** An experiment's models, each trained when it is first asked for. */
export class Models {
  readonly encoderCache: string
  readonly #options: ExperimentOptions
  readonly #hashes = new Map<string, string>()

  constructor(options: ExperimentOptions) {
    this.#options = options
    this.encoderCache = options.encoderCache ?? join(options.models ?? options.output, 'encoder-cache')
  }

  /** Of the examples, wherever they are kept and in whatever format. */
  hashCorpus(paths: string[]): Promise<string> {
    return this.#hash(paths, () => (paths.length > 0 ? readCorpus(paths, { onSkip: () => undefined }) : []))
  }

  async #hash(
    source: unknown,
    read: () => Promise<unknown[]> | unknown[] | AsyncIterable<unknown>,
  ): Promise<string> {
    const key = JSON.stringify(source)
    let digest = this.#hashes.get(key)
    if (digest === undefined) {
      const hash = sha256()
      for await (const example of await read()) hash.update(JSON.stringify(example))
      this.#hashes.set(key, (digest = hash.digest('hex')))
    }
    return digest
  }

  /** Of all that decides a model: its settings, and the contents of what the plan names. */
  async #stampOf(plan: TrainingPlan): Promise<string> {
    const { data, validation = [], trees, commercial, teacher, from } = plan
    const parts = [
      (await import('@sumo/sumo/train')).resolveRecipe(plan),
      [await this.hashCorpus(data), await this.hashCorpus(validation)],
      trees && (await this.#hash({ trees }, () => readSentenceTrees(trees, 'train'))),
      commercial,
      teacher && (await identifySumo(teacher)),
      ...(from === undefined ? [] : [await identifySumo(from)]),
    ]
    return sha256().update(JSON.stringify(parts)).digest('hex')
  }

  /** Reads all that the systems train on, so that a fault in the last one's files does not wait for the others. */
  async check(systems: ExperimentSystem[]): Promise<void> {
    for (const system of systems) if ('train' in system) await this.#stampOf(system.train)
  }

  /** The folder of a system's finished model for one seed. */
  async trained({ name, train, recipe }: TrainedSystem, seed: number): Promise<string> {
    const { output, models = output, backend, onEvent, onStage } = this.#options
    const folder = join(recipe === undefined ? output : models, folderOf(recipe ?? name), `seed-${seed}`)
    const plan = { ...train, training: { ...train.training, seed } }
    const stamp = await this.#stampOf(plan)
    const stampFile = join(folder, 'finished')
    const isDone = existsSync(stampFile) && String(await readBytes(stampFile)) === stamp
    const cure = `delete that folder, or rename the ${recipe === undefined ? 'system' : 'training file'}`
    // Resuming notices any other change, and names it.
    if (!isDone && existsSync(stampFile) && plan.from !== undefined)
      throw new Error(`${folder}: was fine-tuned from another model, or on other settings or data; ${cure}`)
    onStage?.(`${name}, seed ${seed}: ${isDone ? 'trained already' : 'training'}`)
    if (isDone) return folder
    await trainModel({
      ...plan,
      output: folder,
      existing: 'resume',
      encoderCache: this.encoderCache,
      backend,
      onEvent,
    }).catch((error: unknown) => {
      const cause = messageOf(error)
      throw errorAt(folder, error, cause.startsWith('cannot resume') ? `${cause}; ${cure}` : cause)
    })
    await writeFileAtomically(stampFile, stamp)
    return folder
  }
}
