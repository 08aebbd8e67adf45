// ROUGE cannot see that a line is no sentence, or that it only points elsewhere, so these are rules and not learned.
import { finalMarksOf, STOPS } from '../features/cue-features'
import { shared } from '../features/feature'

/** From this flaw up, a sentence is called a fragment. */
export const FRAGMENT = 0.4

/** With fewer tokens a sentence says nothing alone; a turn in a conversation may have one fewer. */
const LEAST_TOKENS = 4
/** Prose has few of the signs that code, formulas and addresses are made of. */
const SIGNS = /[=<>{}[\]|\\/_^@#*~+`]/g
const MOST_SIGNS = 0.06

/** A line that sends its reader elsewhere, credits a post, or is a legal notice. */
const ASIDE =
  /https?:\/\/|\bwww\.|\(@\w+\)|©|\ball rights reserved|\bcopyright (?:notice|\(c\)|\d)|^\W*(?:see|click|read more|follow|subscribe|sign up|check out|watch|visit|contact|find out|learn more|scroll|for more (?:information|details))\b/i

const startsLower = (text: string): boolean => text[0] > 'Z' && /^\p{Ll}[\p{Ll}\s,]/u.test(text)

/** For a sentence, the share of its worth that it loses by not reading as one, from 0 to 1. */
export const flawsOf = shared((document) => {
  const { sentences, tokens } = document
  const finals = finalMarksOf(document)
  // A missing stop or capital is a flaw only where the writer mostly uses them.
  const usesStops = finals.filter((mark) => STOPS.test(mark)).length > sentences.length / 2
  const usesCapitals = sentences.filter(({ text }) => startsLower(text)).length < sentences.length / 3
  return (sentence: number): number => {
    const { text, speaker } = sentences[sentence]
    const flaws = [
      tokens.lengths[sentence] < LEAST_TOKENS - Number(speaker !== undefined) ? 1 : 0,
      /[:：]/.test(finals[sentence]) || (usesStops && !STOPS.test(finals[sentence])) ? 0.5 : 0,
      usesCapitals && startsLower(text) ? 0.5 : 0,
      ASIDE.test(text) ? 0.5 : 0,
      // A bracket that stays open is the mark of a wrong split.
      text.lastIndexOf('(') > text.lastIndexOf(')') ? 0.5 : 0,
      (text.replaceAll('``', '').match(SIGNS)?.length ?? 0) > MOST_SIGNS * text.length ? 0.5 : 0,
    ]
    return Math.min(
      1,
      flaws.reduce((sum, flaw) => sum + flaw),
    )
  }
})
