export type { Length, Summary, Unit } from '@sumo/selection'
export type { Block, Document, Range, Span } from '@sumo/text'
export type { Encoder, EncoderInput } from './features/encoder'
export type { TermStatistics } from './features/corpus-statistics'
export type {
  AnalyzedDocument,
  Feature,
  Features,
  Hidden,
  PairFeature,
  QueryMatch,
  SentenceMatch,
  Window,
} from './features/feature'
export type { PlacedSentence } from './features/layout'
export type { Ngrams } from './features/ngrams'
export type { Role } from './features/sections'
export type { Tokens } from './features/tokens'
export type { ModelPlugin } from './network/plugin'
export type { ModelConfig } from './config/model-config'
export { decodeModel, encodeModel, type Model, type ModelFiles, type Weights } from './model/model'
export type { Vocabulary } from './config/vocabulary'
export type { Marginals } from './summarize/collection'
export type { CutOptions } from './summarize/cut-options'
export type { CandidateSummary, ScoredDocument } from './summarize/scored-document'
export { summarize, summarizeMany, summarizeTogether } from './summarize/summarize'
export {
  createSummarizer,
  type Input,
  type ScoreOptions,
  type SummarizeOptions,
  type Summarizer,
  type SummarizerOptions,
} from './summarize/summarizer'
