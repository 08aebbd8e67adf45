import { assertText, isWordCharacter } from './characters'
import { ENGLISH_WORDS, FOREIGN_WORDS } from './lexicon'

const WINDOW = 400

/** The start, middle and end of a text, so that an English abstract or header does not decide alone. */
function sampleOf(text: string): string {
  if (text.length <= 3 * WINDOW) return text
  const middle = (text.length - WINDOW) >> 1
  return `${text.slice(0, WINDOW)} ${text.slice(middle, middle + WINDOW)} ${text.slice(-WINDOW)}`
}

/** Whether a text is probably English, by its script and its function words. A text too short to tell counts as English. */
export function looksEnglish(text: string): boolean {
  assertText('looksEnglish', text)
  const sample = sampleOf(text).toLowerCase()
  const wideLetters = (sample.match(/[\xc0-\uffff]/g) ?? []).filter(isWordCharacter).length
  const words = sample.match(/[a-z\xdf-\u024f\u1e00-\u1eff]+/g) ?? []
  let letters = 0
  let english = 0
  let foreign = 0
  for (const word of words) {
    letters += word.length
    if (ENGLISH_WORDS.has(word)) english++
    else if (FOREIGN_WORDS.has(word)) foreign++
  }
  if (wideLetters > letters / 3 || foreign > english) return false
  // English prose has about one such word in four; tables of results and lists of names have fewer.
  return english >= words.length / 25 || (words.length < 25 && wideLetters <= letters / 30)
}
