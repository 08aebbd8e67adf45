import type { Example } from '@sumo/text'
import type { Fields } from '../formats/raw-record'
import { findField, findName, readSentenceList } from '../formats/fields'

/** A record's question, from the field that the user named, and the sentences that answer it. */
export function readQuestion(fields: Fields, queryField?: string): Pick<Example, 'query' | 'evidence'> {
  const names = Object.keys(fields)
  const queryName = findField(names, [], queryField)
  if (queryName === undefined) return {}
  const query = fields[queryName] ?? ''
  if (typeof query !== 'string') throw new Error(`"${queryName}" must be text`)

  const evidenceName = findName(names, ['evidence']) ?? 'evidence'
  const given = fields[evidenceName] ?? []
  const evidence = readSentenceList(typeof given === 'string' ? [given] : given, evidenceName)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '')
  return { ...(query.trim() !== '' && { query: query.trim() }), ...(evidence.length > 0 && { evidence }) }
}

/** The texts of a record that has several. A field of that name which holds anything else is the corpus's own affair. */
export function readDocuments(fields: Fields): string[] | undefined {
  const value = fields[findName(Object.keys(fields), ['documents']) ?? 'documents']
  const isTexts = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')
  return isTexts ? value : undefined
}
