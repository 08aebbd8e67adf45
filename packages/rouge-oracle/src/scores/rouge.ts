import { checkCount, checkText, toReferences, toSettings } from '../checks'
import type { Flavor, RougeOptions } from '../options'
import { cutToLimit, tokensOf } from '../tokens/tokenize'
import { combine, type Overlap, type Score } from './combine'
import { lcsLength, unionLcsLength } from './lcs'
import { Numbering, tally } from './numbering'

/** `rougeL` is the plain LCS. The "ROUGE-L" of papers is `rougeLsum`. */
export type Metric = 'rouge1' | 'rouge2' | 'rougeL' | 'rougeLsum'

/** What `rouge` returns. */
export type RougeScores = Record<Metric, Score>

/** The LCS table takes one bit for each pair of tokens. */
const MOST_TOKEN_PAIRS = 1e9

interface NumberedText {
  lines: number[][]
  tokens: number[]
}

/** Texts with their tokens numbered by the references' vocabulary. */
interface Comparison {
  candidate: NumberedText
  references: NumberedText[]
  vocabularySize: number
  flavor: Flavor
}

function compare(
  caller: string,
  candidate: string,
  references: string | readonly string[],
  options: RougeOptions,
): Comparison {
  checkText(caller, 'candidate', candidate)
  const settings = toSettings(caller, options)
  const vocabulary = new Numbering<string>()
  const read = (text: string, number: (token: string) => number): NumberedText => {
    const lines: number[][] = []
    const tokens: number[] = []
    for (const line of cutToLimit(text, settings).split('\n')) {
      const start = tokens.length
      for (const token of tokensOf(line, settings)) tokens.push(number(token))
      if (tokens.length > start) lines.push(tokens.slice(start))
    }
    return { lines, tokens }
  }
  return {
    references: toReferences(caller, references).map((text) => read(text, (token) => vocabulary.add(token))),
    candidate: read(candidate, (token) => vocabulary.find(token)),
    vocabularySize: vocabulary.size,
    flavor: settings.flavor,
  }
}

/** An n-gram is numbered as the pair of its first n − 1 tokens' number and its last token. */
function ngramOverlap(candidate: number[], reference: number[], n: number, vocabularySize: number): Overlap {
  let candidateGrams = candidate
  let referenceGrams = reference
  let distinct = vocabularySize
  for (let last = 1; last < n && candidateGrams.length + referenceGrams.length > 0; last++) {
    const pairs = new Numbering<number>()
    referenceGrams = referenceGrams
      .slice(0, -1)
      .map((gram, start) => pairs.add(gram * vocabularySize + reference[start + last]))
    candidateGrams = candidateGrams.slice(0, -1).map((gram, start) => {
      const token = candidate[start + last]
      return gram < 0 || token < 0 ? -1 : pairs.find(gram * vocabularySize + token)
    })
    distinct = pairs.size
  }
  const unused = tally(referenceGrams, distinct)
  let hits = 0
  for (const gram of candidateGrams) if (gram >= 0 && unused[gram]-- > 0) hits++
  return { hits, candidate: candidateGrams.length, reference: referenceGrams.length }
}

function ngramScore({ candidate, references, vocabularySize, flavor }: Comparison, n: number): Score {
  const overlaps = references.map(({ tokens }) => ngramOverlap(candidate.tokens, tokens, n, vocabularySize))
  return combine(overlaps, flavor)
}

function lcsScore({ candidate, references, flavor }: Comparison, hits: (of: NumberedText) => number): Score {
  const overlaps = references.map((reference) => {
    const sizes = { candidate: candidate.tokens.length, reference: reference.tokens.length }
    if (sizes.candidate * sizes.reference > MOST_TOKEN_PAIRS) {
      throw new RangeError(
        `rouge: ${sizes.candidate} tokens against ${sizes.reference} is past the limit of a billion pairs; rougeN has none`,
      )
    }
    return { hits: hits(reference), candidate: sizes.candidate, reference: sizes.reference }
  })
  return combine(overlaps, flavor)
}

/**
 * ROUGE-1, ROUGE-2, ROUGE-L and summary-level ROUGE-L of a summary, written with one sentence a line.
 * The defaults give the figures of `ROUGE-1.5.5.pl -m`, which papers report.
 */
export function rouge(
  candidate: string,
  references: string | readonly string[],
  options: RougeOptions = {},
): RougeScores {
  const comparison = compare('rouge', candidate, references, options)
  const masks = new Int32Array(comparison.vocabularySize)
  return {
    rouge1: ngramScore(comparison, 1),
    rouge2: ngramScore(comparison, 2),
    rougeL: lcsScore(comparison, ({ tokens }) => lcsLength(tokens, comparison.candidate.tokens, masks)),
    rougeLsum: lcsScore(comparison, ({ lines }) => unionLcsLength(lines, comparison.candidate, masks)),
  }
}

/** ROUGE-N for any N. As in both official scorers, n-grams run across the ends of sentences. */
export function rougeN(
  candidate: string,
  references: string | readonly string[],
  n: number,
  options: RougeOptions = {},
): Score {
  return ngramScore(compare('rougeN', candidate, references, options), checkCount('rougeN', 'n', n))
}
