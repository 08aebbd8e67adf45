import {
  buildSummary,
  resolveBudget,
  selectTopK,
  selectTree,
  type Length,
  type Summary,
} from '@sumo/selection'
import type { ModelConfig } from '../config/model-config'
import type { SplitDocument } from '../features/layout'
import { attachUnread, bestForest } from './forest'
import { unitScores, type Reading } from './rounds'
import { selectByOverlap } from './select-by-overlap'

/** How to cut a summary from a scored document. */
export interface CutOptions extends Length {
  /** Select no sentence without the one that it depends on. `head` is then the unconstrained best forest. */
  coherent?: boolean
  /** Let the model take one sentence more than `sentences`, or any fewer, where it expects a better summary. */
  flexible?: boolean
  /** Also give the tree after each refinement, as `steps`. */
  steps?: boolean
}

/** A document that the model has read. */
export interface ScoredDocument {
  /** A summary of any length, without reading the document again. */
  cut(options?: CutOptions): Summary
}

interface Scoring extends SplitDocument {
  /** Absent when there was nothing to read. */
  reading?: Reading
  warnings: string[]
  config: ModelConfig
}

export function cutSummary(scoring: Scoring, options: CutOptions = {}): Summary {
  const { document, units: sentences, reading, warnings, config } = scoring
  const read = scoring.sentences.map(({ unit }) => unit)
  const eligible = sentences.map(() => false)
  for (const unit of read) eligible[unit] = true
  const budget = resolveBudget(sentences, options)
  const isCount = (options.words ?? options.ratio ?? options.budget) === undefined
  if (options.flexible && (!isCount || options.coherent || config.selection !== 'expected-overlap')) {
    throw new TypeError(
      'flexible needs a length in sentences and a model that selects by expected overlap, and rules out coherent',
    )
  }
  const scores = reading ? unitScores(reading.parts, sentences.length) : []
  const units = sentences.map(({ text, start, end }, index) => ({
    text,
    start,
    end,
    score: scores[index] ?? 0,
    head: -1,
  }))
  if (!reading) return buildSummary(document, units, [], { warnings })

  const iterations = reading.final.prediction.trees.length
  const forest = (iteration: number, roots?: number[]): number[] =>
    attachUnread(bestForest(reading.parts, units.length, iteration, roots), document, sentences, read)
  const grow = (roots?: number[]): void => {
    if (iterations > 0) forest(iterations - 1, roots).forEach((head, index) => (units[index].head = head))
  }

  let selected: number[]
  if (options.coherent) {
    if (iterations === 0)
      throw new Error('coherent needs a tree, and this model is a Transformer baseline without one')
    grow()
    selected = selectTree(units, budget, { eligible })
  } else {
    const goal = !isCount ? 'budget' : options.flexible ? 'near-count' : 'count'
    selected =
      (config.selection === 'expected-overlap'
        ? selectByOverlap(reading.final, budget, goal, config)
        : undefined) ?? selectTopK(units, budget, { eligible, blockTrigrams: config.selection !== 'top-k' })
    grow(selected.length > 0 ? selected : undefined)
  }
  const steps = options.steps
    ? Array.from({ length: iterations }, (_, k) => ({ heads: forest(k) }))
    : undefined
  return buildSummary(document, units, selected, { steps, warnings })
}
