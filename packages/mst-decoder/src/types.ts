import type { TreeOptions } from '@sumo/internal/arc-scores'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'

/** Scores whose type shows that they have labels: nested `roots`, or a `labelCount`. */
export type ScoresWithLabels = LabelledArcScores &
  ({ labelCount: number } | { roots: ArrayLike<ArrayLike<number>> })

/** `[head, dependent]`; head -1 stands for the dependent being a root. */
export type Arc = readonly [head: number, dependent: number]

/** Which trees a decoder may choose from. */
export interface DecodeOptions extends TreeOptions {
  /** Arcs that the tree must contain. */
  required?: readonly Arc[]
  /** Arcs that the tree must not contain. */
  forbidden?: readonly Arc[]
}

/** A decoded tree or forest. */
export interface Tree {
  /** `heads[d]` is the parent of `d`, or -1 for a root. */
  heads: Int32Array
  /** The sum of its arc and root scores, rounded once. */
  score: number
}

/** A tree with a label on each arc and root. */
export interface LabelledTree extends Tree {
  /** `labels[d]` is the label of the arc into `d`. */
  labels: Int32Array
}
