import type { Mention, Range } from '@sumo/text'

/** `(8-person-new` opens a mention of entity 8, `8)` closes its latest, and `(8-person)` does both. */
const BRACKET = /\(([^()-]+)[^()]*(\))?|([^()]+)\)/g

/** Reads the `Entity` attributes of one sentence's words, in CorefUD's notation. Mentions come in reading order. */
export function readMentions(words: (Range & { misc: string })[]): Mention[] {
  const mentions: Mention[] = []
  const open: Mention[] = []
  for (const { start, end, misc } of words) {
    const brackets = /(?:^|\|)Entity=([^|]*)/.exec(misc)?.[1] ?? ''
    for (const [, opened, isOneWord, closed] of brackets.matchAll(BRACKET)) {
      if (opened === undefined) {
        const index = open.findLastIndex(({ entity }) => entity === closed)
        if (index >= 0) open.splice(index, 1)[0].end = end
      } else {
        const mention = { start, end, entity: opened }
        mentions.push(mention)
        if (!isOneWord) open.push(mention)
      }
    }
  }
  return mentions
}
