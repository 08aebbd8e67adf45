import type { Part } from './assemble'
import { slice, trim } from './traced'

const NUMBER =
  /^\s*(?:\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4})(?:\.\d+)*[.)](?!\d)|\d+(?:\.\d+)+|(?:Section|Article|§) ?[\d.]+)?\s*/
/** Words that make a sentence of a few words, where a heading has nouns. */
const CLAUSE =
  /\b(?:is|are|was|were|be|has|have|had|do|does|did|don't|not|never|always|will|shall|must|should|can|may|you|we|it|this)\b/i

/**
 * Splits a run-in heading, such as "**Fees.** The customer shall pay…", from its paragraph, so that it is not picked
 * as a sentence. `emphasised` is where the bold, italic or underlined opening of the text ends.
 */
export function splitRunIn(part: Part, emphasised: number): Part[] {
  const opening = part.text.slice(0, emphasised).trimEnd()
  const end = opening.length + (part.text[opening.length] === '.' ? 1 : 0)
  if (part.text[end - 1] !== '.' || !/^\s+[^\s\p{Ll}]/u.test(part.text.slice(end, end + 100))) return [part]
  const words = opening.replace(NUMBER, '').split(/\s+/)
  const isTitleCase = words.every((word) => word.length < 5 || !/^\p{Ll}/u.test(word))
  const isClause =
    CLAUSE.test(opening) &&
    !(isTitleCase && words.every((word) => !/^\p{Ll}/u.test(word) || !CLAUSE.test(word)))
  // "**Dr.** Lee" and "**J.** Smith" start a sentence.
  const isAbbreviation =
    words.length === 1 && /^(?:.{0,2}|Mrs|Prof|Gen|Sen|Rev|(?:\w\.)+\w)\.?$/.test(words[0])
  if (words.length > (isTitleCase ? 12 : 6) || isClause || isAbbreviation) return [part]
  return [
    { ...trim(slice(part, 0, end)), kind: 'heading' },
    { ...part, ...slice(part, end) },
  ]
}

/** Whether a text is at most the number of a clause, which a run-in heading may follow. */
export function isNumbering(text: string): boolean {
  return text.length < 200 && text.replace(NUMBER, '') === ''
}
