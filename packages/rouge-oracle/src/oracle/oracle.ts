import { checkChoice } from '@sumo/internal/checks'
import { checkCount, checkTexts, mismatch, toReferences, toSettings } from '../checks'
import type { Flavor, Settings, TokenOptions } from '../options'
import { poolsReferences } from '../scores/combine'
import { countWords, tokensOf } from '../tokens/tokenize'
import { bertSumObjective } from './bertsum-objective'
import type { Budget, Objective, Selection } from './objective'
import { rougeObjective } from './rouge-objective'
import { beamSearch, exactSearch, greedySearch } from './search'

/** What the oracle may select, what it maximises, and how it searches. */
export interface OracleOptions extends TokenOptions {
  /** At most this many sentences. Default 3, unless `words` is given. */
  sentences?: number
  /** At most this many words in all. */
  words?: number
  /** Each sentence's cost against `words`. By default its space-separated words. */
  wordCounts?: readonly number[]
  /** Default `greedy`. */
  search?: 'greedy' | 'beam' | 'exact'
  /** How many sets of each size the beam keeps. Default 8. */
  beamWidth?: number
  /** The metrics that are summed. Default both. */
  metrics?: readonly ('rouge1' | 'rouge2')[]
  /** Default `f1`. `bertsum` reproduces BertSum's labels, and has its own tokens whatever the flavour. */
  objective?: 'f1' | 'recall' | 'bertsum'
}

/** The best extract found, and training targets made from it. */
export interface OracleResult {
  /** Indices of the selected sentences, in increasing order. Empty if no sentence that fits scores above 0. */
  selected: number[]
  /** For each sentence, 1 if it is selected and 0 if not. */
  labels: number[]
  /** For each sentence, the mean of its label and min(1, 2 × softmax(12 × its score alone)). */
  softLabels: number[]
  /** The sum of the metrics for the selected sentences. */
  score: number
}

const OPTION_NAMES = ['sentences', 'words', 'wordCounts', 'search', 'beamWidth', 'metrics', 'objective']
const SOFT_LABEL_SHARPNESS = 12

function toBudget(sentences: readonly string[], options: OracleOptions, flavor: Flavor): Budget {
  const { words, wordCounts } = options
  if (words === undefined) {
    return {
      costs: sentences.map(() => 1),
      capacity: checkCount('oracle', 'sentences', options.sentences ?? 3),
    }
  }
  if (options.sentences !== undefined) throw new RangeError('oracle: give sentences or words, not both')
  const costs = wordCounts ?? sentences.map((sentence) => countWords(sentence, flavor))
  if (costs.length !== sentences.length) {
    throw new RangeError(mismatch('oracle', 'wordCounts', `a list of ${sentences.length}`, costs))
  }
  costs.forEach((cost, index) => checkCount('oracle', `wordCounts[${index}]`, cost, 0))
  return { costs, capacity: checkCount('oracle', 'words', words) }
}

function toObjective(
  sentences: readonly string[],
  references: readonly string[],
  { metrics = ['rouge1', 'rouge2'], objective = 'f1' }: OracleOptions,
  settings: Settings,
): Objective {
  checkChoice('oracle: objective', objective, ['f1', 'recall', 'bertsum'])
  checkTexts('oracle', 'metrics', metrics)
  if (metrics.length === 0) throw new RangeError('oracle: at least one metric is needed, got none')
  const orders = metrics.map((metric) =>
    checkChoice('oracle: each metric', metric, ['rouge1', 'rouge2']) === 'rouge1' ? 1 : 2,
  )
  if (objective === 'bertsum') return bertSumObjective(sentences, references, orders)
  const read = (text: string): string[] => tokensOf(text, settings)
  return rougeObjective(sentences.map(read), references.map(read), {
    orders,
    measure: objective,
    poolsReferences: poolsReferences(settings.flavor),
  })
}

function search(objective: Objective, budget: Budget, options: OracleOptions): Selection {
  switch (checkChoice('oracle: search', options.search ?? 'greedy', ['greedy', 'beam', 'exact'] as const)) {
    case 'greedy':
      return greedySearch(objective, budget)
    case 'beam':
      return beamSearch(objective, budget, checkCount('oracle', 'beamWidth', options.beamWidth ?? 8))
    case 'exact':
      return exactSearch(objective, budget)
  }
}

function soften(labels: number[], objective: Objective): number[] {
  const weights = labels.map((_, sentence) => Math.exp(SOFT_LABEL_SHARPNESS * objective.score([sentence])))
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  return labels.map((label, sentence) => (label + Math.min(1, (2 * weights[sentence]) / total)) / 2)
}

/**
 * The sentences of a document that score best against its references. By default it is greedy, takes up to
 * three, and maximises stemmed ROUGE-1 F + ROUGE-2 F. Ties go to the earlier sentence.
 */
export function oracle(
  sentences: readonly string[],
  references: string | readonly string[],
  options: OracleOptions = {},
): OracleResult {
  checkTexts('oracle', 'sentences', sentences)
  const settings = toSettings('oracle', options, OPTION_NAMES)
  const budget = toBudget(sentences, options, settings.flavor)
  const objective = toObjective(sentences, toReferences('oracle', references), options, settings)
  const { selected, score } = search(objective, budget, options)
  const labels = sentences.map(() => 0)
  for (const sentence of selected) labels[sentence] = 1
  return { selected, labels, softLabels: soften(labels, objective), score }
}
