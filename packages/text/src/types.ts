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
  /** Who says it, for a turn of a conversation. The name is not part of the block. */
  speaker?: string
}

/** A sentence of a document, with the speaker of its block. */
export interface Sentence extends Span {
  speaker?: string
}

/** Where a stretch of a document's text came from. */
export interface Origin extends Range {
  /** From 1. */
  page?: number
  /** Seconds into a recording. */
  time?: Range
  /**
   * Its place in the HTML or Markdown. Where the two are equally long they match character by character; otherwise,
   * as for `&amp;`, the stretch stands for the whole of it.
   */
  source?: Range
}

/** A stretch of HTML or Markdown that a `<mark>` should go around, such as a code span or a link. */
export interface Inline extends Range {
  /** The part that a mark may stand inside. Without it, a mark anywhere inside would change the meaning. */
  content?: Range
}

/** What `highlight` needs to know of the HTML or Markdown that a document was read from. */
export interface Markup {
  format: 'html' | 'markdown'
  /** In UTF-16 code units. */
  length: number
  inlines: Inline[]
}

/** A text with what is known of its layout. Every offset indexes `text`. */
export interface Document {
  text: string
  blocks?: Block[]
  /** Given when the text is already split; it is then not split again. */
  sentences?: Range[]
  /** In order, and not overlapping. A summary's units get their `page`, `time` and `source` from these. */
  origins?: Origin[]
  markup?: Markup
  /** What the reader should know, such as that part of the file could not be read. */
  warnings?: string[]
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
  /** Its title, where the corpus keeps that apart from `text`. Training learns from it what a title is worth. */
  title?: string
  /** The question that its summary should answer. */
  query?: string
  /** The sentences of `text` that answer `query`; `locateEvidence` gives their offsets. With them, no reference is needed. */
  evidence?: string[]
  /** The texts, each by itself, of a record that has several, such as articles on one event. */
  documents?: string[]
}
