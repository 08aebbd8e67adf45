export { formatConllu } from './format'
export { parseConllu, type ConlluOptions } from './parse'
export type { ConlluDraft, ConlluExtra, ConlluSentence, ConlluWord } from './types'
