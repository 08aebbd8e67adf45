import { splitWords, unwrap } from '@sumo/text'

/** Text with nothing beyond ASCII but spaces, dashes, quotes and currency signs. */
const BEYOND_PLAIN = /[^ -\xa9\s\u2010-\u2027€]/

/** A unit's words in lower case, which is how units are compared. */
export function termsOf(text: string): string[] {
  const lower = text.toLowerCase()
  if (!BEYOND_PLAIN.test(lower)) return lower.match(/[a-z0-9]+/g) ?? []
  return splitWords(unwrap(lower).normalize()).flatMap((word) => word.text.split(/['’.,:-]/))
}
