export type { Length, Summary, Unit } from '@sumo/selection'
export type { Document } from '@sumo/text'
export type { Encoder, EncoderInput } from './input/encoder'
export type { ModelConfig } from './model/config'
export { decodeModel, encodeModel, type Model, type ModelFiles } from './model/model'
export type { Vocabulary } from './model/vocabulary'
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
