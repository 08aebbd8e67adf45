/** A stretch of a text, in UTF-16 code units: `text.slice(start, end)`. */
export interface Range {
  start: number
  end: number
}

/** A stretch of a text, with its characters: `whole.slice(start, end) === text`. */
export interface Span extends Range {
  text: string
}

/** A part of a document's layout. No sentence crosses the edge of a block. */
export interface Block extends Range {
  /** `paragraph`, `list-item` and `quote` hold prose; `heading`, `code`, `table`, `caption` and `byline` do not. */
  kind: string
}

/** A text with what is known of its layout. Every offset indexes `text`. */
export interface Document {
  text: string
  blocks?: Block[]
  /** Given when the text is already split; it is then not split again. */
  sentences?: Range[]
}

/** One record of a corpus. */
export interface Example extends Document {
  id: string
  /** Reference summaries, each with one sentence a line. Empty when the corpus has none. */
  references: string[]
  /** The part of the corpus that it belongs to, such as `cnn` or `dailymail`. */
  source?: string
  /** For each of `sentences`, 1 if the oracle selects it and 0 if not. */
  labels?: number[]
  /** For each of `sentences`, a target in [0, 1] that also credits near misses. */
  softLabels?: number[]
  /** The question that its summary should answer. */
  query?: string
  /** The sentences of `text` that answer `query`; `locateEvidence` gives their offsets. With them, no reference is needed. */
  evidence?: string[]
  /** The texts, each by itself, of a record that has several, such as articles on one event. */
  documents?: string[]
}
