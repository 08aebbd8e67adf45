import { oracle } from '@sumo/rouge-oracle'
import { eligibleUnits } from '@sumo/selection'
import { sentencesOf, unwrap, type Example } from '@sumo/text'
import { paragraphsOf } from '../input/pair-features'
import { readPassage, type Passage, type Reader } from '../input/passage'
import type { Hidden } from '../input/statistics'
import { readTokens } from '../input/tokens'
import type { ModelConfig } from '../model/config'
import { WORD_OUTPUTS } from '../model/weight-shapes'
import type { TrainingConfig } from './recipe'
import type { Soften } from './teacher'

/** A passage, and what the network should say of it. */
export interface Lesson {
  passage: Passage
  /** For each sentence. */
  roots?: number[]
  /** For each token, `WORD_OUTPUTS` targets. */
  words?: Float32Array
  /** The gold tree, which a lesson has in place of the other two. */
  heads?: number[]
}

/** The sentences of an example that training reads: the eligible ones, as far as the window goes. */
export interface Window {
  texts: string[]
  /** Their indices among all the example's sentences. */
  indices: number[]
  paragraphs: number[]
  /** How many sentences the example has in all. */
  count: number
  isCut: boolean
}

export function windowOf(example: Example, config: ModelConfig): Window {
  const sentences = sentencesOf(example)
  const eligible = eligibleUnits(example, sentences)
  const all = [...sentences.keys()].filter((index) => eligible[index])
  const indices = all.slice(0, config.maxSentences)
  const read = indices.map((index) => sentences[index])
  return {
    texts: read.map(({ text }) => unwrap(text)),
    indices,
    paragraphs: paragraphsOf(example, read),
    count: sentences.length,
    isCut: all.length > indices.length,
  }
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

/** How one run makes its lessons. */
export interface Course extends Reader {
  training: TrainingConfig
  /** Whether the vocabulary counted these examples. */
  isCounted: boolean
  soften?: Soften
}

/** Gives nothing for an example without a sentence. */
export async function toLesson(
  example: Example,
  course: Course,
  hidden?: Hidden,
): Promise<Lesson | undefined> {
  const { config, training, isCounted, soften } = course
  const { texts, indices, paragraphs, count } = windowOf(example, config)
  checkTargets(example, count, config)
  if (texts.length === 0) return undefined
  const references = referenceTerms(example, config)
  const options = { hidden, paragraphs, counted: isCounted ? new Set(references.flat()) : undefined }
  const passage = await readPassage(texts, course, options)
  const kind = training.labels === 'soft' ? 'softLabels' : 'labels'
  const given = example[kind] ?? example.labels
  const roots = given ? indices.map((index) => given[index]) : oracle(texts, example.references)[kind]
  const lesson = {
    passage,
    roots,
    words: config.wordHeadWidth > 0 ? wordTargets(passage, references) : undefined,
  }
  await soften?.(lesson, texts, options)
  return lesson
}

/** For each token, the share of the references that hold its term once, twice and three times, and its bigram. */
function wordTargets({ tokens: { terms, termOf }, bigramOf }: Passage, references: string[][]): Float32Array {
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
      if (bigramOf[token] >= 0 && bigrams.has(termOf[token - 1] * terms.length + term))
        targets[at + WORD_OUTPUTS - 1] += 1 / references.length
    })
  }
  return targets
}
