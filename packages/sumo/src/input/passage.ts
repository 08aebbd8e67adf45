import type { ModelConfig } from '../model/config'
import type { Lexicon } from './lexicon'
import { extendNgrams } from './ngrams'
import { contentPrior, sentenceCosines } from './similarity'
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
  prior?: Float32Array
  /** Where the order is hidden: the prior that sees it, which still picks the heads that a reader is shown. */
  orderedPrior?: Float32Array
  /** Whether the network may see where each sentence stands. */
  ordered: boolean
}

export interface PassageOptions {
  hidden?: Hidden
  /** See `Lexicon.describe`. */
  counted?: ReadonlySet<string>
}

export function readPassage(
  sentences: readonly string[],
  config: ModelConfig,
  lexicon: Lexicon,
  { hidden = {}, counted }: PassageOptions = {},
): Passage {
  const tokens = readTokens(sentences, config)
  const facts = lexicon.describe(tokens.terms, counted)
  const ids = new Int32Array(tokens.termOf.length)
  for (let token = 0; token < ids.length; token++) {
    const rank = facts.ranks[tokens.termOf[token]]
    ids[token] = rank < config.embeddedTerms ? rank + 1 : 0
  }
  const bigrams = extendNgrams(tokens.termOf, tokens)
  const cosines = sentenceCosines(tokens, facts.rarity)
  const hasPrior = config.contentPrior && config.structure === 'tree'
  return {
    tokens,
    ids,
    bigramOf: bigrams.endingAt,
    statistics: config.statistics ? tokenStatistics({ tokens, facts, bigrams, cosines, hidden }) : undefined,
    prior: hasPrior ? contentPrior(cosines, sentences.length, !hidden.order) : undefined,
    orderedPrior: hasPrior && hidden.order ? contentPrior(cosines, sentences.length, true) : undefined,
    ordered: !hidden.order,
  }
}
