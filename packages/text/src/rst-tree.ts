import type { Document, Example, Range } from './types'

/** A leaf or an inner node of an {@link RstTree}. */
export interface RstNode {
  /** The index of the node above it, or -1 for a root. */
  parent: number
  /** A root counts as a nucleus. */
  nuclearity: 'nucleus' | 'satellite'
  /** The relation that it takes part in; `span` for a root and for the only nucleus of a relation. */
  relation: string
}

/**
 * A Rhetorical Structure Theory tree over elementary discourse units (EDUs). Every inner node has a nucleus
 * among its children. There can be several roots, as when a title is left unattached.
 */
export interface RstTree {
  /** The text of each EDU, in reading order. */
  edus: string[]
  /** First one leaf for each EDU, then the inner nodes. */
  nodes: RstNode[]
}

/** A discourse tree in which every unit depends on another unit. */
export interface DiscourseDependencies {
  /** The parent of each unit, or -1 for a root. */
  heads: number[]
  /** The relation of each unit to its parent; `root` for a root. */
  relations: string[]
  /** Whether that relation joins equals rather than a satellite and its nucleus, where this is known. */
  multinuclear?: boolean[]
}

/** A word with its Universal Dependencies syntax. */
export interface SyntaxToken extends Range {
  /** The universal part-of-speech tag. */
  tag: string
  /** The index of its governor within the sentence, or -1 for the root. */
  head: number
  /** The dependency label, such as `nsubj`. */
  label: string
}

/** Words that refer to an entity. Mentions of one entity in a document have the same `entity`. */
export interface Mention extends Range {
  entity: string
}

/** A document that may bring its own segmentation and syntax; a discourse parser predicts what is absent. */
export interface DiscourseDocument extends Document {
  edus?: Range[]
  /** The words of each of `sentences`. */
  syntax?: SyntaxToken[][]
  /** Gold coreference, in reading order, where a treebank has it. No parser reads it. */
  mentions?: Mention[]
}

/** One document of a discourse treebank. `source` is its genre. */
export interface DiscourseExample extends Example, DiscourseDocument {
  edus: Range[]
  tree: RstTree
  split: 'train' | 'dev' | 'test'
  /** True when the licence of the text rules out commercial use. */
  nonCommercial: boolean
}
