export { inferBlocks, inferTurns, isProse, withBlocks } from './blocks'
export { toDocument } from './document'
export { locateEvidence } from './evidence'
export { looksEnglish } from './language'
export { sentencesOf, splitSentences } from './sentences'
export { countWords, splitWords, unwrap } from './words'
export type { Block, Document, Example, Inline, Markup, Origin, Range, Sentence, Span } from './types'
export type {
  DiscourseDependencies,
  DiscourseDocument,
  DiscourseExample,
  Mention,
  RstNode,
  RstTree,
  SyntaxToken,
} from './rst-tree'
