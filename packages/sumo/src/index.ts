export type { Length, Summary, Unit } from '@sumo/selection'
export type { Block, Document, Range, Span } from '@sumo/text'
export type { Encoder, EncoderInput } from './features/encoder'
export type { TermStatistics } from './features/corpus-statistics'
export type { AnalyzedDocument, Feature, Features, Hidden, PairFeature } from './features/feature'
export type { PlacedSentence } from './features/layout'
export type { Ngrams } from './features/ngrams'
export type { Tokens } from './features/tokens'
export type { ModelPlugin } from './network/plugin'
export type { ModelConfig } from './config/model-config'
export { decodeModel, encodeModel, type Model, type ModelFiles, type Weights } from './model/model'
export type { Vocabulary } from './config/vocabulary'
export type { CutOptions, ScoredDocument } from './summarize/scored-document'
export { summarize, summarizeMany } from './summarize/summarize'
export {
  createSummarizer,
  type Input,
  type ScoreOptions,
  type SummarizeOptions,
  type Summarizer,
  type SummarizerOptions,
} from './summarize/summarizer'
