import type { ModelConfig } from '../model/config'
import type { Encoder } from './encoder'
import type { Lexicon } from './lexicon'
import { extendNgrams } from './ngrams'
import { pairFeatures } from './pair-features'
import { contentPrior, sentenceCosines } from './similarity'
import { withStateFeatures } from './state-features'
import { tokenStatistics, type Hidden } from './statistics'
import { readTokens, type Tokens } from './tokens'

/** Sentences that fit the model's window, as the network reads them. */
export interface Passage {
  tokens: Tokens
  /** For each token, its row of the embedding table. */
  ids: Int32Array
  /** For each token, the bigram that ends with it, or -1. */
  bigramOf: Int32Array
  statistics?: Float32Array
  /** `stateWidth` numbers for each token that a pretrained encoder read, which are the first. */
  states?: Float32Array
  prior?: Float32Array
  /** Where the order is hidden: the prior that sees it, which still picks the heads that a reader is shown. */
  orderedPrior?: Float32Array
  pairs?: Float32Array
  /** Whether the network may see where each sentence stands. */
  ordered: boolean
}

/** What turns sentences into one model's input. */
export interface Reader {
  config: ModelConfig
  lexicon: Lexicon
  encoder?: Encoder
}

export interface PassageOptions {
  hidden?: Hidden
  /** See `Lexicon.describe`. */
  counted?: ReadonlySet<string>
  /** See `paragraphsOf`. Default: one paragraph. */
  paragraphs?: readonly number[]
}

/** All of a passage but an encoder's states. */
export function describePassage(
  sentences: readonly string[],
  { config, lexicon }: Reader,
  { hidden = {}, counted, paragraphs = sentences.map(() => 0) }: PassageOptions = {},
): Passage {
  const tokens = readTokens(sentences, config)
  const facts = lexicon.describe(tokens.terms, counted)
  const ids = new Int32Array(tokens.termOf.length)
  for (let token = 0; token < ids.length; token++) {
    const rank = facts.ranks[tokens.termOf[token]]
    ids[token] = rank < config.embeddedTerms ? rank + 1 : 0
  }
  const bigrams = extendNgrams(tokens.termOf, tokens)
  let known: Float32Array | undefined
  const cosines = (): Float32Array => (known ??= sentenceCosines(tokens, facts.rarity))
  const isTree = config.structure === 'tree'
  const hasPrior = isTree && config.contentPrior
  return {
    tokens,
    ids,
    bigramOf: bigrams.endingAt,
    statistics: config.statistics
      ? tokenStatistics({ tokens, facts, bigrams, cosines: cosines(), hidden })
      : undefined,
    prior: hasPrior ? contentPrior(cosines(), sentences.length, !hidden.order) : undefined,
    orderedPrior: hasPrior && hidden.order ? contentPrior(cosines(), sentences.length, true) : undefined,
    pairs: isTree && config.pairFeatures ? pairFeatures(cosines(), paragraphs, !hidden.order) : undefined,
    ordered: !hidden.order,
  }
}

export async function readPassage(
  sentences: readonly string[],
  reader: Reader,
  options?: PassageOptions,
): Promise<Passage> {
  const passage = describePassage(sentences, reader, options)
  const { encoder, config } = reader
  if (!encoder) return passage
  const { starts, words } = passage.tokens
  const read = sentences.filter((_, index) => starts[index] < (config.encoderTokens || Infinity))
  const states = await encoder.encode(
    read.map((text, index) => ({ text, words: words.slice(starts[index], starts[index + 1]) })),
  )
  if (states.length !== starts[read.length] * encoder.width) {
    throw new RangeError(
      `the encoder ${encoder.name} gave ${states.length} numbers for ${starts[read.length]} words of width ${encoder.width}`,
    )
  }
  return { ...passage, states: withStateFeatures(states, starts.slice(0, read.length + 1), encoder.width) }
}
