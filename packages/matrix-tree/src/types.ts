import type { ArcScores } from '@sumo/internal/arc-scores'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'
import type { ScoreBatch as UnlabelledBatch } from '@sumo/internal/score-batch'

/** The scores of one graph, with labels or without. */
export type Scores = ArcScores | LabelledArcScores

/** A finite number for each arc and root (and label), shaped like the scores. Where these forbid, it is ignored. */
export type ArcValues = Pick<Scores, 'arcs' | 'roots'>

/** A result for each arc and root, flat and row-major: `arcs[h * n + d]`, or `arcs[(h * n + d) * labelCount + label]`. */
export interface ArcTable {
  arcs: Float64Array
  roots: Float64Array
}

/** Graphs padded to one width. Whatever the padding holds is ignored. */
export interface ScoreBatch extends UnlabelledBatch {
  /** If given, `arcs` and `roots` each have a last dimension of this many labels. */
  labelCount?: number
}

/** What is known of each node's head or label: the value, a list of candidates, or `null` for nothing. */
export type Choices = ArrayLike<number | ArrayLike<number> | null>

/** A tree, or part of one: its heads (-1 for a root), alone or with its labels. */
export type Annotation = Choices | { heads: Choices; labels?: Choices }

/** A tree drawn by `sample`. */
export interface SampledTree {
  /** `heads[d]` is the parent of `d`, or -1 for a root. */
  heads: Int32Array
  /** The label of each node's arc, if the scores have labels. */
  labels?: Int32Array
}
