import { checkLength, type Summary } from '@sumo/selection'
import { looksEnglish, sentencesOf, toDocument, withBlocks, type Document } from '@sumo/text'
import type { Encoder } from '../features/encoder'
import { splitDocument } from '../features/layout'
import { bundledModel } from '../model/bundled'
import type { Model } from '../model/model'
import { createScorer } from '../model/scorer'
import type { ModelPlugin } from '../network/plugin'
import { readInRounds } from './rounds'
import { cutSummary, type CutOptions, type ScoredDocument } from './scored-document'

/** Text, a list of sentences, or text with its layout. */
export type Input = string | string[] | Document

/** Options of {@link Summarizer.score}. */
export interface ScoreOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** A summary's length and form, and a signal to stop. */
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
  /** One summary for each input, in order, taking an input only when its summary is asked for. */
  summarizeMany(
    inputs: Iterable<Input> | AsyncIterable<Input>,
    options?: SummarizeOptions,
  ): AsyncGenerator<Summary>
}

const OPTIONS = ['sentences', 'words', 'ratio', 'budget', 'coherent', 'flexible', 'steps', 'signal']
const MAX_CHARACTERS = 20_000_000
const MAX_SENTENCES = 200_000
const PAUSE_AFTER_MILLISECONDS = 50
const NOT_ENGLISH =
  'The text does not look like English. The model was trained on English, so the summary may be poor.'

function checkSize(size: number, limit: number, unit: string): void {
  if (size <= limit) return
  const [found, most] = [size, limit].map((count) => count.toLocaleString('en'))
  throw new RangeError(`summarize: the document has ${found} ${unit}, and the limit is ${most}`)
}

/** Checks a model and readies it for any number of documents. */
export async function createSummarizer(options: SummarizerOptions = {}): Promise<Summarizer> {
  if (typeof options !== 'object' || 'weights' in options) {
    throw new TypeError('createSummarizer: give the model as an option: createSummarizer({ model })')
  }
  const model = options.model ?? (await bundledModel())
  if (!(model.weights instanceof Map)) {
    const got = typeof model === 'string' ? JSON.stringify(model) : typeof model
    throw new TypeError(
      `createSummarizer: model must come from decodeModel, or loadModel in @sumo/sumo/node, got ${got}`,
    )
  }
  const scorer = await createScorer('createSummarizer', model, options)
  const { config } = scorer.featurizer
  const knowsEnglish = looksEnglish(model.vocabulary.terms.slice(0, 40).join(' '))

  const score: Summarizer['score'] = async (input, { signal } = {}) => {
    signal?.throwIfAborted()
    const given = toDocument(input)
    checkSize(given.text.length, MAX_CHARACTERS, 'characters')
    const document = withBlocks(given)
    const units = sentencesOf(document)
    checkSize(units.length, MAX_SENTENCES, 'sentences')
    const split = splitDocument(document, units)
    const reading =
      split.sentences.length > 0 ? await readInRounds(split.sentences, scorer, signal) : undefined
    const warnings = reading && knowsEnglish && !looksEnglish(document.text) ? [NOT_ENGLISH] : []
    return {
      cut: (length) => cutSummary({ ...split, reading, warnings, config }, length),
    }
  }

  const summarize: Summarizer['summarize'] = async (input, settings = {}) => {
    checkLength(settings)
    if ((settings as SummarizerOptions).model !== undefined) {
      throw new TypeError('summarize: model is not an option here; use createSummarizer({ model })')
    }
    const unknown = Object.keys(settings).find(
      (key) => !OPTIONS.includes(key) && settings[key as keyof SummarizeOptions] !== undefined,
    )
    if (unknown)
      throw new TypeError(`summarize: "${unknown}" is not an option; there are ${OPTIONS.join(', ')}`)
    return (await score(input, settings)).cut(settings)
  }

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

  return { score, summarize, summarizeMany }
}
