import { isLower, isUpper, skipSpace } from './characters'
import { isAbbreviation } from './abbreviations'
import { INTERJECTIONS, JOINING_WORDS, SENTENCE_OPENERS } from './lexicon'
import type { Block } from './types'

/** Perhaps a clause number, then up to five words and a stop, before a capital. */
const OPENING =
  /^(\d[\d.]{0,8} +|\([a-z]\) +)?((?:[^\s\d.,:;!?"“”]{1,25}[;,]? ){0,4}[^\s\d.,:;!?"“”]{3,25})\.(?=\s+["“(]?[^\sa-z\d])/
const VERB = /^(?:is|are|was|were|has|have|had|will|can|did|said|.{3,}ed|.+n['’]t)$/
const LONGEST_OPENING = 60
const SHORTEST_BODY = 30

interface Candidate {
  end: number
  /** How many run-in headings the document must have for this one to be believed. */
  support: number
}

function candidateIn(text: string, { kind, start, end }: Block, blockCount: number): Candidate | undefined {
  if (kind !== 'paragraph' && kind !== 'list-item') return undefined
  const opening = text.slice(start, Math.min(end, start + LONGEST_OPENING))
  const match = opening.includes('.') && OPENING.exec(opening)
  if (!match || end - start - match[0].length < SHORTEST_BODY) return undefined
  const words = match[2].split(' ')
  const first = words[0].replace(/[,;]|['’].*/, '').toLowerCase()
  if (!isUpper(words[0][0]) || SENTENCE_OPENERS.has(first) || INTERJECTIONS.has(first)) return undefined
  if (isAbbreviation(words[words.length - 1])) return undefined
  const titleCase = words.every((word) => !isLower(word[0]) || JOINING_WORDS.has(word))
  if ((!titleCase && words.length > 3) || words.some((word) => isLower(word[0]) && VERB.test(word)))
    return undefined
  // A short word may be an unknown abbreviation, and a phrase in sentence case a short sentence.
  const isPlain = titleCase && (match[2].length > 6 || match[1] !== undefined)
  return {
    end: start + match[0].length,
    support: isPlain ? 1 : titleCase || match[1] ? 2 : Math.max(3, blockCount / 5),
  }
}

/** Makes a block of each heading that opens its paragraph, as "Fees." does in a contract. */
export function separateRunInHeadings(text: string, blocks: Block[]): Block[] {
  const candidates = blocks.map((block) => candidateIn(text, block, blocks.length))
  if (!candidates.some(Boolean)) return blocks
  // An unknown title, as in "Insp. Lee said", opens many paragraphs but counts once.
  const distinct = new Set(
    candidates.flatMap((found, index) => (found ? text.slice(blocks[index].start, found.end) : [])),
  )
  return blocks.flatMap((block, index) => {
    const found = candidates[index]
    if (!found || found.support > distinct.size) return block
    return [
      { kind: 'heading', start: block.start, end: found.end },
      { ...block, start: skipSpace(text, found.end) },
    ]
  })
}
