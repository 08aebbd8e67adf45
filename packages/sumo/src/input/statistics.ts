// A few thousand documents are too few to learn what words mean, but enough to learn what these numbers do.
// Saved weights depend on their order and scale.
import type { TermFacts } from './lexicon'
import { extendNgrams, type Ngrams } from './ngrams'
import { Mark, type Tokens } from './tokens'

export const STATISTICS = 32
const OPENING_SENTENCES = 3

/** What the model is kept from seeing. */
export interface Hidden {
  capitals?: boolean
  /** Where a sentence stands, which in news says much and deep in a book nothing. */
  order?: boolean
}

export interface StatisticsInput {
  tokens: Tokens
  facts: TermFacts
  bigrams: Ngrams
  cosines: Float32Array
  hidden: Hidden
}

const LOGS = Float32Array.from({ length: 256 }, (_, count) => Math.log1p(count))
const log = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log1p(count))

function countMentions({
  terms,
  termOf,
  starts,
}: Tokens): Record<'total' | 'opening' | 'firstToken' | 'firstSentence' | 'lastSentence', Int32Array> {
  const [total, opening, firstToken, firstSentence, lastSentence] = Array.from(
    { length: 5 },
    () => new Int32Array(terms.length),
  )
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      const term = termOf[token]
      if (total[term]++ === 0) {
        firstToken[term] = token
        firstSentence[term] = sentence
      }
      lastSentence[term] = sentence
      if (sentence < OPENING_SENTENCES) opening[term]++
    }
  }
  return { total, opening, firstToken, firstSentence, lastSentence }
}

/** `STATISTICS` numbers for each token. */
export function tokenStatistics({ tokens, facts, bigrams, cosines, hidden }: StatisticsInput): Float32Array {
  const { termOf, marks, starts, lengths } = tokens
  const count = lengths.length
  const mentions = countMentions(tokens)
  const trigrams = extendNgrams(bigrams.endingAt, tokens)
  const ordered = hidden.order ? 0 : 1
  const cased = !hidden.capitals && marks.some((mark) => mark & Mark.capital) ? 1 : 0
  const salience = (token: number): number =>
    log(mentions.total[termOf[token]] - 1) * facts.rarity[termOf[token]]
  const repeats = ({ endingAt, counts }: Ngrams, token: number): number =>
    endingAt[token] < 0 ? 0 : log(counts[endingAt[token]] - 1)
  const values = new Float32Array(termOf.length * STATISTICS)

  for (let sentence = 0; sentence < count; sentence++) {
    const [start, end] = [starts[sentence], starts[sentence + 1]]
    let [closest, total] = [0, 0]
    for (let other = 0; other < count; other++) {
      closest = Math.max(closest, cosines[sentence * count + other])
      total += cosines[sentence * count + other]
    }
    for (let token = start; token < end; token++) {
      const term = termOf[token]
      const mark = marks[token]
      let at = token * STATISTICS

      values[at++] = log(mentions.total[term] - 1)
      values[at++] = 2 * facts.rarity[term] - 1
      values[at++] = 2 * salience(token)
      values[at++] = facts.keenness[term] / 2
      values[at++] = repeats(bigrams, token)
      values[at++] = repeats(trigrams, token)
      values[at++] = token + 1 < end ? repeats(bigrams, token + 1) : 0
      values[at++] = token > start ? salience(token - 1) : 0
      values[at++] = token + 1 < end ? salience(token + 1) : 0
      values[at++] = token > start ? facts.keenness[termOf[token - 1]] / 2 : 0

      values[at++] = mark & Mark.capital ? cased : 0
      values[at++] = mark & Mark.digit ? 1 : 0
      values[at++] = mark & Mark.quoted ? 1 : 0
      values[at++] = mark & Mark.bracketed ? 1 : 0
      values[at++] = mark & Mark.afterPause ? 1 : 0
      values[at++] = mark & Mark.beforePause ? 1 : 0
      values[at++] = mark & Mark.beforeColon ? 1 : 0

      values[at++] = mentions.firstToken[term] === token ? ordered : 0
      values[at++] = (ordered * (log(mentions.firstSentence[term]) - 2)) / 2
      values[at++] = (ordered * (mentions.lastSentence[term] - mentions.firstSentence[term])) / count
      values[at++] = ordered * log(mentions.opening[term])
      values[at++] = ordered * (log(sentence) - 2.5)
      values[at++] = (ordered * (2 * sentence + 1 - count)) / count
      values[at++] = sentence === count - 1 ? ordered : 0
      values[at++] = 1 - ordered

      values[at++] = log(termOf.length) - 6.3
      values[at++] = log(lengths[sentence]) - 3
      values[at++] = marks[start] & Mark.quoted ? 1 : 0
      values[at++] = cased / 2
      values[at++] = 3 * closest
      values[at++] = (15 * total) / count
      values[at] = sentence > 0 ? 3 * ordered * cosines[sentence * count + sentence - 1] : 0
    }
  }
  return values
}
