import { JOINING_WORDS } from './lexicon'

const ENDS_SENTENCE = /[.!?…。！？।۔؟։።။។][\s"'”’“»«)\]」』）]{0,4}$/

/** Whether a text ends with a stop, and any closing marks after it. */
export function endsWithStop(text: string): boolean {
  return text[text.length - 1] === '.' || ENDS_SENTENCE.test(text.slice(-8))
}

/** Whether a line ends on a mark or a word that no sentence ends on. */
export function endsMidSentence(line: string): boolean {
  return (
    /[,\-\xad–—(，、]/.test(line[line.length - 1]) || JOINING_WORDS.has(line.slice(line.lastIndexOf(' ') + 1))
  )
}
