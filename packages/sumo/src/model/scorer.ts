import { createPredictor, type Predict, type Prediction } from '../backends/wasm'
import { checkModelConfig } from '../config/model-config'
import { checkEncoder, type Encoder } from '../features/encoder'
import type { AnalyzedDocument } from '../features/feature'
import { Featurizer } from '../features/featurizer'
import { windowsOf, type CoredWindow } from '../features/windows'
import type { ModelPlugin } from '../network/plugin'
import { WORD_OUTPUTS } from '../network/word-head'
import { checkWeights, type Model } from './model'

/** A model, ready to run without tfjs. */
export interface Scorer {
  featurizer: Featurizer
  predict: Predict
}

export async function createScorer(
  caller: string,
  model: Model,
  { encoder, plugin }: { encoder?: Encoder; plugin?: ModelPlugin },
): Promise<Scorer> {
  const { vocabulary, weights } = model
  const config = checkModelConfig(model.config)
  checkWeights(model)
  checkEncoder(caller, config, encoder)
  return {
    featurizer: new Featurizer(config, vocabulary, encoder, plugin?.features),
    predict: await createPredictor({ config, vocabulary, plugin }, weights),
  }
}

/** The predictions for all of a document's sentences and tokens, and the trees of each window. */
export interface DocumentPrediction extends Omit<Prediction, 'trees'> {
  windows: (Pick<CoredWindow, 'core'> & Pick<Prediction, 'trees'> & { start: number; end: number })[]
}

/** `pause` is awaited before each window, and may throw to stop the work. */
export async function predictDocument(
  { featurizer, predict }: Scorer,
  document: AnalyzedDocument,
  pause?: () => Promise<void> | void,
): Promise<DocumentPrediction> {
  const { starts, termOf } = document.tokens
  const count = document.sentences.length
  const whole: DocumentPrediction = { roots: new Float32Array(count), windows: [] }
  for (const { window, core } of windowsOf(document, featurizer.config.maxSentences)) {
    await pause?.()
    // An answer to a query is chosen by its root probability alone.
    const { roots, trees, words, needs } = predict(await featurizer.input(window), {
      withWords: !document.query,
    })
    const { start, end } = window
    const copyCore = (part: Float32Array, all: Float32Array, edgeOf = (sentence: number) => sentence): void =>
      all.set(
        part.subarray(edgeOf(core.start) - edgeOf(start), edgeOf(core.end) - edgeOf(start)),
        edgeOf(core.start),
      )
    copyCore(roots, whole.roots)
    if (needs) copyCore(needs, (whole.needs ??= new Float32Array(count)))
    if (words)
      copyCore(
        words,
        (whole.words ??= new Float32Array(termOf.length * WORD_OUTPUTS)),
        (sentence) => starts[sentence] * WORD_OUTPUTS,
      )
    whole.windows.push({ start, end, core, trees })
  }
  return whole
}
