import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type CorpusOptions, readCorpus } from '@sumo/datasets'
import { errorAt } from '@sumo/internal/errors'
import { readBytes } from '@sumo/internal/read-bytes'
import { sha256 } from '../files/hash'
import { readJson } from '../files/settings-file'
import { writeFileAtomically } from '../files/write-file'
import { downloadEncoder, type EncoderDownloadOptions, identifySumo } from '../methods/load-sumo'
import type { MethodOptions } from '../methods/options'
import type { CorpusSettings } from '../training/corpora'
import { readSentenceTrees } from '../training/gold-trees'
import { trainModel, type TrainModelOptions } from '../training/train-model'
import type { TrainingPlan } from '../training/training-file'
import { type ExperimentSystem, folderName, type TrainedSystem } from './types'

/** Where and how an experiment runs. */
export interface ExperimentOptions extends Pick<TrainModelOptions, 'backend' | 'onEvent'> {
  /** The folder for the tables, and for every model and its scores. */
  output: string
  /** In place of `output`, for what experiments share: the models of training files, and all scores. */
  models?: string
  /** Where a pretrained encoder's states are kept. Default: `encoder-cache` beside the shared models. */
  encoderCache?: string
  /** Hears of an encoder's download, which comes just before the first work that needs it. */
  download?: EncoderDownloadOptions
  jobs?: number
  /** Hears what is about to be done, or is passed over as finished. */
  onStage?: (message: string) => void
  onWarning?: (message: string) => void
}

export const EXPERIMENT_OPTIONS = [
  'output',
  'models',
  'encoderCache',
  'download',
  'jobs',
  'onStage',
  'onWarning',
  'backend',
  'onEvent',
]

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
  hashCorpus(paths: string[], options?: CorpusOptions): Promise<string> {
    return this.#hash([paths, options], () => readCorpus(paths, { ...options, onSkip: () => undefined }))
  }

  async #hash(
    key: unknown,
    read: () => Promise<unknown[]> | unknown[] | AsyncIterable<unknown>,
  ): Promise<string> {
    let digest = this.#hashes.get(JSON.stringify(key))
    if (digest === undefined) {
      const hash = sha256()
      for await (const example of await read()) hash.update(JSON.stringify(example))
      this.#hashes.set(JSON.stringify(key), (digest = hash.digest('hex')))
    }
    return digest
  }

  /** All that decides a model, under the names that a message gives each part. */
  async #partsOf(plan: TrainingPlan): Promise<Record<string, unknown>> {
    const { data, validation = [], trees, commercial = false, teacher, from, plugin } = plan
    const hashEach = async (paths: string[], settings: CorpusSettings[] = []): Promise<unknown[]> =>
      Promise.all(
        paths.map(async (path, at) => [
          await this.hashCorpus([path], { ...plan.corpus, ...settings[at] }),
          { ...settings[at], path: undefined },
        ]),
      )
    const hashModel = async (model?: string): Promise<string> =>
      model === undefined ? '' : this.#hash({ model }, async () => [await identifySumo(model)])
    const settings = Object.entries((await import('@sumo/sumo/train')).resolveRecipe(plan)).flatMap(
      ([section, values]) => Object.entries(values).map(([key, value]) => [`${section}.${key}`, value]),
    )
    return {
      ...Object.fromEntries(settings),
      'the training or validation data': [
        await hashEach(data, plan.dataSettings),
        await hashEach(validation, plan.validationSettings),
        plan.validationLength ?? {},
        commercial,
      ],
      'the treebank': trees ? await this.#hash({ trees }, () => readSentenceTrees(trees, 'train')) : '',
      'the plug-in': plugin ? await this.#hash({ plugin }, async () => [await readBytes(plugin)]) : '',
      'the teacher': await hashModel(teacher),
      'the model to fine-tune': await hashModel(from),
    }
  }

  /** Reads all that the systems train on, so that a fault in the last one's files does not wait for the others. */
  async check(systems: ExperimentSystem[]): Promise<void> {
    for (const system of systems) if ('train' in system) await this.#partsOf(system.train)
  }

  /** Downloads the encoders of these models, and one more by its name, where the cache lacks them. */
  async download(models: (string | undefined)[], encoder?: string): Promise<void> {
    for (const model of models) if (model) await downloadEncoder({ model }, this.#options.download)
    if (encoder) await downloadEncoder({ encoder }, this.#options.download)
  }

  /** A system's finished model for one seed, as the options of a method. */
  async trained(
    { name, train, recipe }: TrainedSystem,
    seed: number,
  ): Promise<Pick<MethodOptions, 'model' | 'plugin'>> {
    const { output, models = output, backend, onStage } = this.#options
    const folder = join(recipe === undefined ? output : models, folderName(recipe ?? name), `seed-${seed}`)
    const plan = { ...train, training: { ...train.training, seed } }
    const parts = await this.#partsOf(plan)
    const [partsFile, finishedFile] = [join(folder, 'inputs.json'), join(folder, 'finished')]
    const earlier = existsSync(partsFile) ? Object.entries((await readJson(partsFile)) as object) : undefined
    const [changed] =
      earlier?.find(([part, was]) => JSON.stringify(was) !== JSON.stringify(parts[part])) ?? []
    const cure = `delete that folder, or rename the ${recipe === undefined ? 'system' : 'training file'}`
    if (changed) throw new Error(`${folder}: cannot resume: ${changed} has changed; ${cure}`)
    const isDone = earlier && existsSync(finishedFile)
    onStage?.(`${name}, seed ${seed}: ${isDone ? 'trained already' : 'training'}`)
    if (isDone) return { model: folder, plugin: plan.plugin }
    await this.download([plan.from, plan.teacher], plan.model?.encoder)
    const onEvent: TrainModelOptions['onEvent'] = async (event) => {
      if (event.type === 'start') await writeFileAtomically(partsFile, JSON.stringify(parts))
      await this.#options.onEvent?.(event)
    }
    const run = { ...plan, output: folder, encoderCache: this.encoderCache, backend, onEvent }
    await trainModel({ ...run, existing: 'resume' }).catch((error: unknown) => {
      throw errorAt(folder, error)
    })
    await writeFileAtomically(finishedFile, '')
    return { model: folder, plugin: plan.plugin }
  }
}
