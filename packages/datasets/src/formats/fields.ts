import type { Fields } from './raw-record'

// Each list is in order of preference, and in the spelling of `plainName`.
export const TEXT_NAMES = [
  ...['article', 'text', 'document', 'src', 'articletext', 'fulltext', 'body', 'content', 'story'],
  ...['dialogue', 'report', 'doc', 'input', 'sourcetext', 'sentences', 'source'],
]
export const SUMMARY_NAMES = [
  ...['references', 'highlights', 'summary', 'summaries', 'tgt', 'target', 'targets', 'reference'],
  ...['referencesummary', 'abstract', 'abstracttext', 'highlight', 'tldr', 'output'],
]
export const PREDICTION_NAMES = [
  ...['prediction', 'predictedsummary', 'generatedsummary', 'pred', 'candidate', 'hypothesis', 'decoded'],
  ...['summary', 'output', 'generatedtext', 'summarytext', 'highlights', 'text'],
]
export const ID_NAMES = ['id', 'docid', 'documentid', 'articleid', 'paperid', 'storyid', 'guid', 'uid']

/** Under these names a list is several summaries; under others it is the sentences of one. */
export const REFERENCE_LIST_NAMES = ['references', 'summaries', 'target', 'targets']

/** `Article ID`, `article_id` and `articleId` are one name. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '')
}

/** The name in `names` that the user chose or, with no choice made, the most usual one. */
export function findName(names: string[], usual: string[], chosen?: string): string | undefined {
  if (chosen !== undefined && names.includes(chosen)) return chosen
  const plainNames = names.map(plainName)
  const found = (chosen === undefined ? usual : [plainName(chosen)]).find((name) => plainNames.includes(name))
  return found === undefined ? undefined : names[plainNames.indexOf(found)]
}

/** As `findName`, but a name that the user chose has to be there. */
export function findField(names: string[], usual: string[], chosen?: string): string | undefined {
  const name = findName(names, usual, chosen)
  if (name === undefined && chosen !== undefined)
    throw new Error(`no field "${chosen}" ${amongFields(names)}`)
  return name
}

export function amongFields(names: string[]): string {
  const shown = names.slice(0, 12).map((name) => `"${name.slice(0, 40)}"`)
  return names.length === 0
    ? 'in an empty record'
    : `among ${shown.join(', ')}${names.length > 12 ? ', …' : ''}`
}

export function readId(fields: Fields, idField?: string): string | undefined {
  const name = findField(Object.keys(fields), ID_NAMES, idField)
  const value = name === undefined ? undefined : fields[name]
  if (value === undefined || value === null) return undefined
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new Error(`"${name}" is too large a number to read exactly; put it in quotes`)
  }
  if (typeof value === 'object') throw new Error(`"${name}" must be text or a number`)
  return String(value).trim() || undefined
}

/** A list of sentences, each a string or a list of tokens, as strings. */
export function readSentenceList(value: unknown, name: string): string[] {
  const isText = (item: unknown): item is string => typeof item === 'string'
  const notText = (): Error => new Error(`"${name}" must be text or a list of sentences`)
  if (!Array.isArray(value)) throw notText()
  return value.map((item: unknown) => {
    if (isText(item)) return item
    if (Array.isArray(item) && item.every(isText)) return item.join(' ')
    throw notText()
  })
}
