import { isRecord } from '@sumo/internal/checks'

/** The terms of the training corpus, commonest first. */
export interface Vocabulary {
  /** How many documents were counted. */
  documents: number
  terms: string[]
  /** For each term, the documents that hold it. */
  inDocuments: number[]
  /** For each term, how many of those documents have it in a reference too. */
  inReferences: number[]
}

export function checkVocabulary(value: unknown): Vocabulary {
  const isCount = (count: unknown): count is number => Number.isSafeInteger(count) && (count as number) >= 0
  if (!isRecord(value) || !isCount(value.documents)) throw new TypeError('"documents" must be a count')
  const { documents, terms } = value
  if (!Array.isArray(terms) || !terms.every((term) => typeof term === 'string')) {
    throw new TypeError('"terms" must be a list of strings')
  }
  const counts = (key: string): number[] => {
    const list = value[key]
    if (Array.isArray(list) && list.length === terms.length && list.every(isCount)) return list
    throw new TypeError(`"${key}" must hold one count for each of the ${terms.length} terms`)
  }
  return { documents, terms, inDocuments: counts('inDocuments'), inReferences: counts('inReferences') }
}
