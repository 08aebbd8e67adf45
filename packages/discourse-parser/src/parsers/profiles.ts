import { NO_TOKEN, tokenIn, type Analysis, type Edu, type Token, type TokenRange } from '../analysis/analyze'
import { combine, hash, scale } from '../learning/features'

/** What the features know about an EDU. */
export interface Profile {
  /** Its first three tokens, and its last three from the end. */
  opening: Token[]
  closing: Token[]
  size: number
  /** The dominance set (Soricut and Marcu 2003): its head word, that word's governor, and the EDU holding that. */
  head: Token
  governor: Token
  dominator: number
  /** How many EDUs dominate it, directly or not. */
  syntaxDepth: number
  /** The head word's subject, its subordinator or conjunction, and its first auxiliary. */
  subject: Token
  marker: Token
  auxiliary: Token
  /** Tense and mood, as far as tags and auxiliaries show them. */
  form: number
  /** Whether it governs a clause that is another EDU, as "she said" does. */
  reports: boolean
  /** Whether it seems to carry its sentence's main claim. */
  isMain: boolean
  /** The EDU that does. */
  main: number
  /** The head word's label, with `reports` and `isMain`. */
  role: number
  sentence: number
  paragraph: number
  /** How many headings there are up to here. */
  section: number
  kind: number
  kindBefore: number
  /** EDUs before and after it in its sentence, and sentences before and after in its paragraph. */
  edusBefore: number
  edusAfter: number
  sentencesBefore: number
  sentencesAfter: number
  /** Paragraphs since the last heading. */
  paragraphsBefore: number
  /** The kind of its block and the place of its sentence there. */
  place: number
  sentenceStart: Token
  sentenceEnd: Token
  sentenceSize: number
  /** Whether its sentence starts inside a quotation (1), has a quotation mark (2), or both. */
  quotation: number
  /** The first word of its sentence that points back or links back, such as "this" or "however". */
  anaphor: Token
  isNegated: boolean
  /** The lemmas of its content words. */
  lemmas: number[]
}

const [SUBJECT, EXPLETIVE, MARK, CONJUNCTION, CASE, AUXILIARY, COPULA, COMPLEMENT] =
  'nsubj expl mark cc case aux cop ccomp'.split(' ').map(hash)

export function profileEdus({ tokens, sentences }: Analysis, edus: Edu[]): Profile[] {
  const eduOf = new Int32Array(tokens.length).fill(-1)
  for (const [index, { first, last }] of edus.entries()) eduOf.fill(index, first, last)
  const paragraphs = groupEdges(sentences.map(({ paragraph }) => paragraph))
  const siblings = groupEdges(edus.map(({ sentence }) => sentence))
  const cues = findCues({ tokens, sentences })
  let [section, sectionStart] = [0, 0]

  const profiles = edus.map((edu, index): Profile => {
    const sentence = sentences[edu.sentence]
    const { kind, paragraph } = sentence
    if (kind === 'heading' && (section === 0 || paragraph > sectionStart))
      [section, sectionStart] = [section + 1, paragraph]
    const headIndex = findHeadWord(tokens, edu)
    const head = tokenIn(tokens, edu, headIndex)
    const words = tokens.slice(edu.first, edu.last)
    const child = (...labels: number[]): Token =>
      words.find((word) => word.head === headIndex && labels.includes(word.label)) ?? NO_TOKEN
    const auxiliary = child(AUXILIARY, COPULA)
    const subject = child(SUBJECT, EXPLETIVE)
    const { before, after } = paragraphs[edu.sentence]
    return {
      opening: [0, 1, 2].map((offset) => tokenIn(tokens, edu, edu.first + offset)),
      closing: [1, 2, 3].map((offset) => tokenIn(tokens, edu, edu.last - offset)),
      size: scale(words.length),
      head,
      governor: tokens[head.head] ?? NO_TOKEN,
      dominator: eduOf[head.head] ?? -1,
      syntaxDepth: 0,
      subject,
      marker: child(MARK, CONJUNCTION, CASE),
      auxiliary,
      form: combine(head.fineTag, auxiliary.word, +(subject === NO_TOKEN)),
      reports: false,
      isMain: false,
      main: index,
      role: 0,
      sentence: edu.sentence,
      paragraph,
      section,
      kind: hash(kind),
      kindBefore: hash(sentences[edu.sentence - before - 1]?.kind ?? ''),
      edusBefore: siblings[index].before,
      edusAfter: siblings[index].after,
      sentencesBefore: before,
      sentencesAfter: after,
      paragraphsBefore: paragraph - sectionStart,
      place: combine(hash(kind), Math.min(before, 2), +(after === 0)),
      sentenceStart: tokenIn(tokens, sentence, sentence.first),
      sentenceEnd: tokenIn(tokens, sentence, sentence.last - 1),
      sentenceSize: scale(sentence.last - sentence.first),
      ...cues[edu.sentence],
      isNegated: words.some(({ text }) => NEGATION.test(text)),
      lemmas: words.filter(({ isWord, isStopword }) => isWord && !isStopword).map(({ lemma }) => lemma),
    }
  })
  addRoles(profiles)
  return profiles
}

const NEGATION = /^(?:not|n't|no|never)$/
const ANAPHOR =
  /^(?:this|these|that|those|such|it|its|they|their|them|he|his|she|her|also|too|another|other|then|later|next|finally|now|after|however|but|yet|instead|still|so|thus|therefore|example|instance|first|second|yes|yeah|no|oh|okay)$/

function findCues({ tokens, sentences }: Analysis): Pick<Profile, 'quotation' | 'anaphor'>[] {
  let isQuoted = false
  return sentences.map(({ first, last, paragraph }, index) => {
    const words = tokens.slice(first, last)
    if (sentences[index - 1]?.paragraph !== paragraph) isQuoted = false
    const marks = words.filter(({ text }) => text === '"').length
    const quotation = +isQuoted + 2 * +(marks > 0)
    if (marks % 2 === 1) isQuoted = !isQuoted
    return { quotation, anaphor: words.slice(0, 8).find(({ text }) => ANAPHOR.test(text)) ?? NO_TOKEN }
  })
}

/** For each item of a sorted list, how many equal items come before and after it. */
function groupEdges(groups: number[]): { before: number; after: number }[] {
  const edges = groups.map(() => ({ before: 0, after: 0 }))
  for (let index = 1; index < groups.length; index++) {
    if (groups[index] === groups[index - 1]) edges[index].before = edges[index - 1].before + 1
    const mirrored = groups.length - 1 - index
    if (groups[mirrored] === groups[mirrored + 1]) edges[mirrored].after = edges[mirrored + 1].after + 1
  }
  return edges
}

const DEEPEST = 50

/** The EDU's token nearest the root of the sentence, a word if it has one. Its governor lies outside the EDU. */
export function findHeadWord(tokens: Token[], { first, last }: TokenRange): number {
  let [best, least] = [first, Infinity]
  for (let index = first; index < last; index++) {
    if (tokens[index].head >= first && tokens[index].head < last) continue
    let depth = 0
    for (let node = index; node >= 0 && depth < DEEPEST; node = tokens[node].head) depth++
    if (!tokens[index].isWord) depth += DEEPEST
    if (depth < least) [best, least] = [index, depth]
  }
  return best
}

/** In RST the thing said outranks the saying, and a clause split in two is headed by its first part. */
function addRoles(profiles: Profile[]): void {
  const standIns = [...profiles.keys()]
  for (const [index, { head, dominator }] of [...profiles.entries()].reverse()) {
    if (dominator < 0) continue
    if (head.label === COMPLEMENT) profiles[dominator].reports = true
    if (head.label === COMPLEMENT || (head.label === SUBJECT && !profiles[dominator].reports))
      standIns[dominator] = index
  }
  for (const [index, profile] of profiles.entries()) {
    for (
      let above = profile.dominator;
      above >= 0 && profile.syntaxDepth < 4;
      above = profiles[above].dominator
    ) {
      profile.syntaxDepth++
    }
    if (profile.dominator >= 0) continue
    const main = standIns[standIns[standIns[index]]]
    const first = index - profile.edusBefore
    for (const sibling of profiles.slice(first, index + profile.edusAfter + 1)) sibling.main = main
  }
  for (const [index, profile] of profiles.entries()) {
    profile.isMain = profile.main === index
    profile.role = combine(profile.head.label, +profile.reports, +profile.isMain)
  }
}
