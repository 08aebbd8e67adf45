import type { Document, Range, Span } from '@sumo/text'

/** Where a unit came from. Each field is there only if the input has it. */
export interface Provenance {
  /** The page on which it starts, from 1. */
  page?: number
  /** The nearest heading above it. A heading is in its own section. */
  section?: string
  speaker?: string
  /** In seconds, of the cues that hold it. */
  time?: Range
  /** Where its text stands in the HTML or Markdown that was given, in order. */
  source?: Range[]
  /** Which of several documents, from 0. */
  document?: number
}

/** A sentence, or a clause for the discourse methods. */
export interface Unit extends Span, Provenance {
  /** How much the method wants it in the summary; comparable only within one document. */
  score: number
  /** The unit it depends on, or -1 for a root. */
  head: number
  selected: boolean
  /** The discourse relation to its head. */
  relation?: string
  /** Why it is not selected, where the method says. */
  reason?: 'repeats' | 'needs-context' | 'too-long' | 'fragment' | 'adds-less'
  /** The unit that it needs in order to be understood. */
  needs?: number
}

/** What every method returns. */
export interface Summary extends Document {
  /** The selected units in document order, one sentence a line, hard wraps undone, each after its speaker's name. */
  summary: string
  units: Unit[]
  /** The tree after each refinement, when asked for. */
  steps?: { heads: number[] }[]
  /** What the reader should know, such as that the text is not in the model's language. */
  warnings?: string[]
}

/** An upper limit on a summary. Give at most one; the default is three sentences. */
export interface Length {
  sentences?: number
  words?: number
  /** A share of the document's words, in (0, 1]. */
  ratio?: number
  /** A limit on the sum of the caller's own cost of each unit, such as a language model's tokens. */
  budget?: { limit: number; cost: (text: string) => number }
}

/** A unit that a method has scored. */
export interface Candidate extends Span {
  score: number
}

/** A length limit in numbers: the costs of the selected units may sum to at most `capacity`. */
export interface Budget {
  costs: number[]
  capacity: number
}

/** What every selector accepts. */
export interface SelectOptions {
  /** For each unit, whether it may be selected, as from `eligibleUnits`. By default all may. */
  eligible?: boolean[]
}
