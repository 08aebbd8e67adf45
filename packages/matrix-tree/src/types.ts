import type { ArcScores, TreeOptions } from '@sumo/internal/arc-scores'
import type { WholeNumbers } from '@sumo/internal/checks'
import type { LabelledArcScores } from '@sumo/internal/labelled-scores'

/** The scores of one graph, with labels or without. */
export type Scores = ArcScores | LabelledArcScores

/** A finite number for each arc and root (and label), shaped like the scores. Where these forbid, it is ignored. */
export type ArcValues = Pick<Scores, 'arcs' | 'roots'>

export type Precision = 'float64' | 'float32'
export type Table = Float64Array | Float32Array
export type TableOf<Chosen extends Precision> = Chosen extends 'float32' ? Float32Array : Float64Array

/** Options of `marginals`, `batchMarginals` and their VJPs. */
export interface PrecisionOptions<Chosen extends Precision = Precision> extends TreeOptions {
  /** `'float32'` rounds the scores, gives `Float32Array`s, and is faster. Without it, all is float64. */
  precision: Chosen
}

/** A result for each arc and root, flat and row-major: `arcs[h * n + d]`, or `arcs[(h * n + d) * labelCount + label]`. */
export interface ArcTable<Values extends Table = Float64Array> {
  arcs: Values
  roots: Values
}

/** What is known of each node's head or label: the value, a list of candidates, or `null` for nothing. */
export type Choices = ArrayLike<number | bigint | WholeNumbers | null>

/** A tree, or part of one: its heads (-1 for a root), alone or with its labels. */
export type Annotation = Choices | { heads: Choices; labels?: Choices }

/** A tree drawn by `sample`. */
export interface SampledTree {
  /** `heads[d]` is the parent of `d`, or -1 for a root. */
  heads: Int32Array
  /** The label of each node's arc, if the scores have labels. */
  labels?: Int32Array
}
