export type { Document } from '@sumo/text'
export { DOCUMENT_FORMATS, type DocumentFormat } from './format'
export { highlight, type Highlightable } from './highlight'
export { parseDocument, type ParseDocumentOptions } from './parse-document'
