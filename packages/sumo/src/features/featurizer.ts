import type { Config } from '../config/model-config'
import type { Vocabulary } from '../config/vocabulary'
import { CorpusStatistics } from './corpus-statistics'
import type { Encoder } from './encoder'
import type { AnalyzedDocument, Feature, Features, Hidden, PairFeature } from './feature'
import type { PlacedSentence } from './layout'
import { extendNgrams } from './ngrams'
import { PAIR_FEATURES } from './pair-features'
import { cosinesOf, SENTENCE_FEATURES } from './sentence-features'
import { contentPrior } from './similarity'
import { STATE_FEATURES, withStateFeatures } from './state-features'
import { TOKEN_FEATURES } from './token-features'
import { readTokens } from './tokens'

/** Sentences that fit the model's window, as the network reads them. Matrices are row-major. */
export interface ModelInput {
  /** For each sentence, its number of tokens. */
  lengths: number[]
  /** For each token, its row of the embedding table. */
  ids: Int32Array
  tokenFeatures?: Float32Array
  /** For each token, what a pretrained encoder made of it; zeros past what that read. */
  states?: Float32Array
  /** This and `arcFeatures` have a row for each `head × n + dependent`. */
  prior?: Float32Array
  arcFeatures?: Float32Array
  /** Whether the network may see where each sentence stands. */
  ordered: boolean
}

export interface AnalysisOptions {
  hidden?: Hidden
  /** See `CorpusStatistics.lookUp`. */
  counted?: ReadonlySet<string>
}

function pick<Entry>(setting: string, names: string[], known: Record<string, Entry>): Entry[] {
  return names.map((name) => {
    if (Object.hasOwn(known, name)) return known[name]
    throw new Error(
      `model.${setting} names "${name}", which is no feature; if a plug-in defines it, pass that`,
    )
  })
}

/** A sentence's feature, for each of its tokens. */
const forEachToken =
  (feature: Feature): Feature =>
  (document) => {
    const valueOf = feature(document)
    const values = valueOf && document.sentences.map((_, sentence) => valueOf(sentence))
    return values && ((token) => values[document.tokens.sentenceOf[token]])
  }

/** Turns sentences into one model's input. */
export class Featurizer {
  readonly config: Config
  readonly #corpus: CorpusStatistics
  readonly #encoder?: Encoder
  readonly #tokenFeatures: Feature[]
  readonly #arcFeatures: PairFeature[]

  constructor(config: Config, vocabulary: Vocabulary, encoder?: Encoder, custom: Features = {}) {
    const ofSentences = Object.entries({ ...SENTENCE_FEATURES, ...custom.sentence })
    this.config = config
    this.#corpus = new CorpusStatistics(vocabulary)
    this.#encoder = encoder
    this.#tokenFeatures = pick('tokenFeatures', config.tokenFeatures, {
      ...Object.fromEntries(ofSentences.map(([name, feature]) => [name, forEachToken(feature)])),
      ...TOKEN_FEATURES,
      ...custom.token,
    })
    this.#arcFeatures = pick('arcFeatures', config.arcFeatures, { ...PAIR_FEATURES, ...custom.pair })
  }

  analyze(
    sentences: readonly PlacedSentence[],
    { hidden = {}, counted }: AnalysisOptions = {},
  ): AnalyzedDocument {
    const tokens = readTokens(
      sentences.map(({ text }) => text),
      this.config,
    )
    const bigrams = extendNgrams(tokens.termOf, tokens)
    return { sentences, tokens, bigrams, corpus: this.#corpus.lookUp(tokens.terms, counted), hidden }
  }

  /** All of the input but an encoder's states. */
  features(document: AnalyzedDocument): ModelInput {
    const { config } = this
    const { tokens, corpus, hidden } = document
    const [count, isTree] = [document.sentences.length, config.structure === 'tree']
    const ids = new Int32Array(tokens.termOf.length)
    for (let token = 0; token < ids.length; token++) {
      const rank = corpus.ranks[tokens.termOf[token]]
      ids[token] = rank < config.embeddedTerms ? rank + 1 : 0
    }
    const lengths = tokens.lengths.map((length) => Math.min(length, config.maxTokens))
    const input: ModelInput = { lengths, ids, ordered: !hidden.order }
    if (config.statistics) {
      const columns = this.#tokenFeatures.map((feature) => feature(document))
      input.tokenFeatures = tabulate(columns, ids.length)
    }
    if (isTree && config.contentPrior) input.prior = contentPrior(cosinesOf(document), count, input.ordered)
    if (isTree && config.pairFeatures) {
      const columns = this.#arcFeatures.map((feature) => {
        const valueOf = feature(document)
        return valueOf && ((pair: number) => valueOf(Math.floor(pair / count), pair % count))
      })
      input.arcFeatures = tabulate(columns, count * count)
    }
    return input
  }

  async input(document: AnalyzedDocument): Promise<ModelInput> {
    const input = this.features(document)
    const encoder = this.#encoder
    if (!encoder) return input
    const { starts, words } = document.tokens
    const read = document.sentences.filter(
      (_, index) => starts[index] < (this.config.encoderTokens || Infinity),
    )
    const states = await encoder.encode(
      read.map(({ text }, index) => ({ text, words: words.slice(starts[index], starts[index + 1]) })),
    )
    if (states.length !== starts[read.length] * encoder.width) {
      throw new RangeError(
        `the encoder ${encoder.name} gave ${states.length} numbers for ${starts[read.length]} words of width ${encoder.width}`,
      )
    }
    input.states = new Float32Array(input.ids.length * (encoder.width + STATE_FEATURES))
    input.states.set(withStateFeatures(states, starts.slice(0, read.length + 1), encoder.width))
    return input
  }
}

function tabulate(columns: ReturnType<Feature>[], rows: number): Float32Array {
  const width = columns.length
  const values = new Float32Array(rows * width)
  columns.forEach((valueOf, column) => {
    if (valueOf) for (let row = 0; row < rows; row++) values[row * width + column] = valueOf(row)
  })
  return values
}
