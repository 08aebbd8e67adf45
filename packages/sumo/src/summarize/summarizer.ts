import { describe, isRecord } from '@sumo/internal/checks'
import { naming } from '@sumo/internal/errors'
import { checkOptionNames } from '@sumo/internal/options'
import { checkLength, type Summary } from '@sumo/selection'
import { looksEnglish, sentencesOf, toDocument, withBlocks, type Document, type Sentence } from '@sumo/text'
import type { Encoder } from '../features/encoder'
import { splitDocument, type SplitDocument } from '../features/layout'
import { bundledModel } from '../model/bundled'
import type { Model } from '../model/model'
import { createScorer } from '../model/scorer'
import type { ModelPlugin } from '../network/plugin'
import { asCalled } from './as-called'
import { Collection } from './collection'
import { checkCutOptions, CUT_OPTIONS, type CutOptions } from './cut-options'
import { readInRounds } from './read-in-rounds'
import { readWhole } from './read-whole'
import { createPause, type Pause, type Reading } from './reading'
import { scoredDocument, type ScoredDocument } from './scored-document'

/** Text, a list of sentences, or text with its layout. */
export type Input = string | string[] | Document

/** Options of {@link Summarizer.score}. */
export interface ScoreOptions {
  /** A question or some keywords. The summary is then of the sentences that answer it. */
  query?: string
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** A summary's length and form, a query, and a signal to stop. */
export interface SummarizeOptions extends CutOptions, ScoreOptions {}

/** Options of {@link createSummarizer}. */
export interface SummarizerOptions {
  /** By default the bundled one. See `decodeModel`, and `loadModel` in `@sumo/sumo/node`. */
  model?: Model
  /** For a model whose `config.encoder` names one. See `loadEncoder` in `@sumo/sumo/pretrained`. */
  encoder?: Encoder
  /** For a model that was trained with a plug-in's features or document layer. */
  plugin?: ModelPlugin
}

/** A model, ready to use any number of times. It holds nothing that needs disposing of. */
export interface Summarizer {
  summarize(input: Input, options?: SummarizeOptions): Promise<Summary>
  /** Reads a document once, to be cut to any length. */
  score(input: Input, options?: ScoreOptions): Promise<ScoredDocument>
  /**
   * One summary of several documents, whatever their order. Its `text` is theirs joined by blank lines, and each unit's
   * `document` is the index of its input.
   */
  summarizeTogether(inputs: readonly Input[], options?: SummarizeOptions): Promise<Summary>
  /** Reads several documents once, to be cut to any length. */
  scoreTogether(inputs: readonly Input[], options?: ScoreOptions): Promise<ScoredDocument>
  /** One summary for each input, in order, taking an input only when its summary is asked for. */
  summarizeMany(
    inputs: Iterable<Input> | AsyncIterable<Input>,
    options?: SummarizeOptions,
  ): AsyncGenerator<Summary>
}

const SCORE_OPTIONS = ['query', 'signal']
const OPTIONS = [...CUT_OPTIONS, ...SCORE_OPTIONS]
const MAX_CHARACTERS = 20_000_000
const MAX_SENTENCES = 200_000
const PAUSE_AFTER_MILLISECONDS = 50
const NOT_ENGLISH =
  'The text does not look like English. The model was trained on English, so the summary may be poor.'

const NO_MATCH = 'Nothing in the text matches the query, so this is a general summary.'

function checkSize(sizes: number[], limit: number, unit: string): void {
  const size = sizes.reduce((sum, each) => sum + each, 0)
  if (size <= limit) return
  const [found, most] = [size, limit].map((count) => count.toLocaleString('en'))
  throw new RangeError(
    `summarize: the ${sizes.length > 1 ? 'documents have' : 'document has'} ${found} ${unit}, and the limit is ${most}`,
  )
}

async function splitAll(inputs: readonly Input[], pause: Pause): Promise<SplitDocument[]> {
  const given = inputs.map((input, index) =>
    inputs.length > 1
      ? naming(`summarizeTogether: input ${index}`, () => toDocument(input))
      : toDocument(input),
  )
  checkSize(
    given.map(({ text }) => text.length),
    MAX_CHARACTERS,
    'characters',
  )
  const documents: Document[] = []
  const units: Sentence[][] = []
  for (const each of given) {
    const document = withBlocks(each)
    await pause()
    documents.push(document)
    units.push(sentencesOf(document))
    await pause()
  }
  checkSize(
    units.map(({ length }) => length),
    MAX_SENTENCES,
    'sentences',
  )
  return documents.map((document, index) => splitDocument(document, units[index]))
}

function checkList(inputs: readonly Input[]): readonly Input[] {
  if (Array.isArray(inputs)) return inputs
  throw new TypeError(`summarizeTogether: expected a list of documents, got ${describe(inputs)}`)
}

/** Checks a model and readies it for any number of documents. */
export async function createSummarizer(options: SummarizerOptions = {}): Promise<Summarizer> {
  if (typeof options !== 'object' || 'weights' in options) {
    throw new TypeError('createSummarizer: give the model as an option: createSummarizer({ model })')
  }
  checkOptionNames('createSummarizer', options, ['model', 'encoder', 'plugin'])
  const { encoder, plugin } = options
  const model = options.model ?? (await bundledModel())
  if (!(model.weights instanceof Map)) {
    const got = typeof model === 'string' ? JSON.stringify(model) : typeof model
    throw new TypeError(
      `createSummarizer: model must come from decodeModel, or loadModel in @sumo/sumo/node, got ${got}`,
    )
  }
  const scorer = await createScorer('createSummarizer', model, { encoder, plugin })
  const { config } = scorer.featurizer
  const knowsEnglish = looksEnglish(model.vocabulary.terms.slice(0, 40).join(' '))

  async function read(
    inputs: readonly Input[],
    settings: ScoreOptions = {},
    isTogether = false,
  ): Promise<ScoredDocument> {
    checkOptionNames('score', settings, OPTIONS)
    const { signal } = settings
    signal?.throwIfAborted()
    if (settings.query !== undefined && typeof settings.query !== 'string')
      throw new TypeError(`query must be a string, got ${describe(settings.query)}`)
    const query = settings.query?.trim() || undefined
    if (query && !config.questions)
      throw new TypeError(
        'this model was not trained on questions, so it takes no query; the default model and t5 do',
      )
    const pause = createPause(signal)
    const splits = await splitAll(inputs, pause)
    const textOf = (index: number): string => splits[index].document.text
    const order = [...splits.keys()].sort(
      (a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b)),
    )
    const readings: Reading[] = []
    let isAnswer = false
    if (config.reading === 'whole') {
      const found = await readWhole(
        order.map((index) => splits[index]),
        query,
        scorer,
        pause,
      )
      order.forEach((index, at) => (readings[index] = found.readings[at]))
      isAnswer = found.isAnswer
    } else for (const split of splits) readings.push(await readInRounds(split, scorer, pause))

    await pause()
    const isForeign =
      knowsEnglish && readings.some(({ final, document }) => final && !looksEnglish(document.text))
    const warnings = [...(isForeign ? [NOT_ENGLISH] : []), ...(query && !isAnswer ? [NO_MATCH] : [])]
    return scoredDocument(new Collection(readings, order, config, isTogether), {
      query: settings.query,
      isAnswer,
      warnings,
    })
  }

  async function cut(
    inputs: readonly Input[],
    settings: SummarizeOptions = {},
    isTogether = false,
  ): Promise<Summary> {
    if (!isRecord(settings)) checkLength(settings)
    if ((settings as SummarizerOptions).model !== undefined) {
      throw new TypeError('summarize: model is not an option here; use createSummarizer({ model })')
    }
    const unknown = Object.keys(settings).find(
      (key) => !OPTIONS.includes(key) && settings[key as keyof SummarizeOptions] !== undefined,
    )
    if (unknown)
      throw new TypeError(`summarize: "${unknown}" is not an option; there are ${OPTIONS.join(', ')}`)
    checkCutOptions(settings, config)
    return (await read(inputs, settings, isTogether)).cut(settings)
  }

  const summarize: Summarizer['summarize'] = async (input, settings) =>
    cut([asCalled(input)], asCalled(settings))

  async function* summarizeMany(
    inputs: Iterable<Input> | AsyncIterable<Input>,
    settings: SummarizeOptions = {},
  ): AsyncGenerator<Summary> {
    const isList = Symbol.iterator in Object(inputs) || Symbol.asyncIterator in Object(inputs)
    if (!isList || typeof inputs === 'string') {
      throw new TypeError(
        `summarizeMany: expected a list or an async iterable of documents, got ${typeof inputs}`,
      )
    }
    let pausedAt = Date.now()
    for await (const input of inputs) {
      yield await summarize(input, settings)
      if (Date.now() - pausedAt < PAUSE_AFTER_MILLISECONDS) continue
      // Promises alone never let a timer run, such as the one behind `AbortSignal.timeout`.
      await new Promise((resume) => setTimeout(resume))
      pausedAt = Date.now()
    }
  }

  return {
    summarize,
    summarizeMany: (inputs, settings) => summarizeMany(inputs, asCalled(settings)),
    score: async (input, settings) => read([asCalled(input)], asCalled(settings)),
    summarizeTogether: async (inputs, settings) => cut(asCalled(checkList(inputs)), asCalled(settings), true),
    scoreTogether: async (inputs, settings) => read(asCalled(checkList(inputs)), asCalled(settings), true),
  }
}
