export type { Block, Document, Example, Range, Span } from './types'
