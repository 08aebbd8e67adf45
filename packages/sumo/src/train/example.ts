import { oracle } from '@sumo/rouge-oracle'
import type { Example } from '@sumo/text'
import type { ModelConfig } from '../config/model-config'
import type { AnalyzedDocument, Hidden } from '../features/feature'
import type { AnalysisOptions, Featurizer, ModelInput } from '../features/featurizer'
import { splitDocument, type PlacedSentence } from '../features/layout'
import { readTokens } from '../features/tokens'
import { WORD_OUTPUTS } from '../network/word-head'
import type { TrainingConfig } from './recipe'

/** An input, and what the network should say of it. */
export interface TrainingExample {
  input: ModelInput
  /** For each sentence. */
  roots?: number[]
  /** For each token, `WORD_OUTPUTS` targets. */
  words?: Float32Array
  /** The gold tree, which an example has in place of the other two. */
  heads?: number[]
}

/** The sentences of an example that training reads, which go as far as the window does, and how many it has in all. */
export function sentencesToRead(
  example: Example,
  config: ModelConfig,
): { sentences: PlacedSentence[]; count: number; isCut: boolean } {
  const { units, sentences } = splitDocument(example)
  const isCut = sentences.length > config.maxSentences
  return { sentences: sentences.slice(0, config.maxSentences), count: units.length, isCut }
}

/** Checks that an example of `count` sentences has what training needs of it. */
export function checkTargets(
  { id, references, labels, softLabels }: Example,
  count: number,
  config: ModelConfig,
): void {
  for (const [name, list] of Object.entries({ labels, softLabels })) {
    if (list && (list.length !== count || !list.every((label) => label >= 0 && label <= 1))) {
      throw new RangeError(
        `example ${id}: ${name} must hold a number from 0 to 1 for each of its ${count} sentences`,
      )
    }
  }
  if (references.length === 0 && (!labels || config.wordHeadWidth > 0)) {
    throw new Error(`example ${id} has no reference summary to train on`)
  }
}

/** Each reference as a list of terms. */
export function referenceTerms({ references }: Example, { terms }: ModelConfig): string[][] {
  return references.map((reference) => {
    const tokens = readTokens([reference], { terms, maxTokens: Infinity })
    return tokens.termOf.map((term) => tokens.terms[term])
  })
}

/** Moves an example's targets towards a teacher's predictions for the same sentences. */
export type Distill = (
  example: TrainingExample,
  sentences: PlacedSentence[],
  options: AnalysisOptions,
) => Promise<void>

/** How one run makes its training examples. */
export interface Preparation {
  featurizer: Featurizer
  training: TrainingConfig
  /** Whether the vocabulary counted these examples. */
  isCounted: boolean
  distill?: Distill
}

/** Gives nothing for an example without a sentence. */
export async function prepareExample(
  example: Example,
  { featurizer, training, isCounted, distill }: Preparation,
  hidden?: Hidden,
): Promise<TrainingExample | undefined> {
  const { config } = featurizer
  const { sentences, count } = sentencesToRead(example, config)
  checkTargets(example, count, config)
  if (sentences.length === 0) return undefined
  const references = referenceTerms(example, config)
  const options = { hidden, counted: isCounted ? new Set(references.flat()) : undefined }
  const document = featurizer.analyze(sentences, options)
  const kind = training.labels === 'soft' ? 'softLabels' : 'labels'
  const given = example[kind] ?? example.labels
  const texts = sentences.map(({ text }) => text)
  const prepared = {
    input: await featurizer.input(document),
    roots: given ? sentences.map(({ unit }) => given[unit]) : oracle(texts, example.references)[kind],
    words: config.wordHeadWidth > 0 ? wordTargets(document, references) : undefined,
  }
  await distill?.(prepared, sentences, options)
  return prepared
}

/** For each token, the share of the references that hold its term once, twice and three times, and its bigram. */
function wordTargets(
  { tokens, bigrams: { endingAt } }: AnalyzedDocument,
  references: string[][],
): Float32Array {
  const { terms, termOf } = tokens
  const targets = new Float32Array(termOf.length * WORD_OUTPUTS)
  const indexOf = new Map(terms.map((term, index) => [term, index]))
  for (const reference of references) {
    const known = reference.map((term) => indexOf.get(term) ?? -1)
    const counts = new Int32Array(terms.length)
    const bigrams = new Set<number>()
    known.forEach((term, at) => {
      if (term >= 0) counts[term]++
      if (term >= 0 && known[at - 1] >= 0) bigrams.add(known[at - 1] * terms.length + term)
    })
    termOf.forEach((term, token) => {
      const at = token * WORD_OUTPUTS
      for (let times = 0; times < Math.min(counts[term], WORD_OUTPUTS - 1); times++)
        targets[at + times] += 1 / references.length
      if (endingAt[token] >= 0 && bigrams.has(termOf[token - 1] * terms.length + term))
        targets[at + WORD_OUTPUTS - 1] += 1 / references.length
    })
  }
  return targets
}
