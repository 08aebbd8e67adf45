import { isLower, isWordCharacter } from './characters'

/** What the rest of a document says about one of its paragraphs. */
export interface Context {
  document: string
  /** Where the paragraph starts in the document. */
  offset: number
  /** The document uses capitals, so a small letter is evidence against a new sentence. */
  cased: boolean
  /** Its sentence-final stops stand apart, so an attached one belongs to an abbreviation. */
  tokenised: boolean
  /** Whether it is in English, once a rule has needed to know. */
  english?: boolean
}

/** Evidence is sought this far on either side of a stop, which keeps splitting linear. */
const WINDOW = 3000
const MOST_USES = 8

export function contextOf(document: string): Context {
  const sample = document.slice(0, 4000)
  const cased = /[A-Z]/.test(sample) || sample !== sample.toLowerCase()
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0
  const tokenised = !cased && count(/ [.,](?!\S)/g) > count(/\S[.,](?!\S)/g)
  return { document, offset: 0, cased, tokenised }
}

/** The part of the document around position `at` of the paragraph. */
export function textAround({ document, offset }: Context, at: number): string {
  return document.slice(Math.max(0, offset + at - WINDOW), offset + at + WINDOW)
}

/** The few characters on either side of each use of a whole word or phrase. */
function usesOf(text: string, word: string): { before: string; after: string }[] {
  const uses = []
  for (let at = text.indexOf(word); at >= 0 && uses.length < MOST_USES; at = text.indexOf(word, at + 1)) {
    const end = at + word.length
    if (isWordCharacter(text.charAt(at - 1)) || isWordCharacter(text.charAt(end))) continue
    uses.push({ before: text.slice(Math.max(0, at - 2), at), after: text.slice(end, end + 3) })
  }
  return uses
}

// The three tests below follow the type-based and orthographic heuristics of Punkt (Kiss and Strunk 2006).

/** Whether a word always has a stop in the text, and at least once where no sentence can end. */
export function isUsedAsAbbreviation(text: string, word: string): boolean {
  const uses = usesOf(text, word)
  return (
    uses.every(({ after }) => after[0] === '.') &&
    // A sentence may start with a number, so one such use shows nothing.
    (uses.some(({ after }) => /^\.(?:[,;]|\s[a-z§])/.test(after)) ||
      uses.filter(({ after }) => /^\.\s\d/.test(after)).length > 1) &&
    usesOf(text, word.toLowerCase()).every(({ after }) => after[0] === '.')
  )
}

export function isUsedWithoutStop(text: string, phrase: string): boolean {
  return usesOf(text, phrase).some(({ after }) => after !== '' && after[0] !== '.')
}

/** A capitalised word is a name if it keeps its capital inside a sentence, and common if it loses it. */
export function wordClassIn(text: string, word: string): 'name' | 'common' | 'unknown' {
  if (usesOf(text, word).some(({ before }) => before[0] === ',' || isLower(before.charAt(0)))) return 'name'
  return usesOf(text, word.toLowerCase()).length > 0 ? 'common' : 'unknown'
}
