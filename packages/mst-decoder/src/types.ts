import type { TreeOptions } from '@sumo/internal/arc-scores'

/** `[head, dependent]`; head -1 stands for the dependent being a root. */
export type Arc = readonly [head: number, dependent: number]

/** Which trees a decoder may choose from. */
export interface DecodeOptions extends TreeOptions {
  /** Only trees in which no arcs cross and none passes over a root, found in O(n³) time. Default: false. */
  projective?: boolean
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
