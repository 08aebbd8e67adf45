import type { WholeNumbers } from '@sumo/internal/checks'

/** A word's columns but ID, HEAD and DEPREL, as the file has them: `_` where one is empty. */
export interface ConlluWord {
  form: string
  lemma: string
  upos: string
  xpos: string
  feats: string
  deps: string
  misc: string
}

/** A line that is no node of the tree: a multiword token, whose ID is like `3-4`, or an empty node, like `5.1`. */
export interface ConlluExtra extends ConlluWord {
  id: string
}

/** A sentence of CoNLL-U. As `{ heads, labels }`, it is also a parse for `corpusAttachment`. */
export interface ConlluSentence<Head extends number | null = number> {
  /** The comment lines, each with its `#`. */
  comments: string[]
  words: ConlluWord[]
  /** Counted from 0, with -1 for a root. */
  heads: Head[]
  /** The DEPREL column. */
  labels: string[]
  extras: ConlluExtra[]
}

/** A sentence to write. Whatever it lacks is written as `_`. */
export interface ConlluDraft {
  comments?: readonly string[]
  words: readonly (Pick<ConlluWord, 'form'> & Partial<ConlluWord>)[]
  heads?: WholeNumbers | ArrayLike<number | null>
  labels?: ArrayLike<string>
  extras?: readonly (Pick<ConlluExtra, 'id'> & Partial<ConlluWord>)[]
}

/** The ID of a multiword token, or of an empty node: its first word, or the word that it follows. */
export const EXTRA_ID = /^(\d+)([-.])[1-9]\d*$/
