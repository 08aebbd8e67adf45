import { NO_TOKEN, tokenIn, type Analysis, type Edu, type Sentence, type Token } from '../analysis/analyze'
import { Features, hash, scale } from '../learning/features'
import { sumWeights, type Weights } from '../learning/weights'

const VERB_TAGS = [hash('VERB'), hash('AUX')]
const PAUSE = /^(?:[,;:(–—]|--+)$/
const RELATIVE = /^(?:which|who|whom|whose|where)$/
const SUBORDINATOR = /^(?:if|when|whenever|while|although|though|because|since|once|unless|until|whereas)$/
const UNSEGMENTED_KINDS = ['code', 'table']

/** Splits each sentence into EDUs. One starts only after white space or a dash, and holds a word if its sentence does. */
export function segment(weights: Weights, { tokens, sentences }: Analysis): Edu[] {
  const features = new Features()
  const edus: Edu[] = []
  for (const [index, sentence] of sentences.entries()) {
    const { start, end, first, last } = sentence
    let edu = { start, end, first, last, sentence: index }
    edus.push(edu)
    if (UNSEGMENTED_KINDS.includes(sentence.kind)) continue
    const lastWord = first + tokens.slice(first, last).findLastIndex(({ isWord }) => isWord)
    let hasWord = false
    describeGaps(tokens, sentence, features, (next) => {
      hasWord ||= tokens[next - 1].isWord
      if (!hasWord || next > lastWord || sumWeights(weights, features.hashes, features.count) <= 0) return
      if (tokens[next - 1].end === tokens[next].start && !/^(?:[–—]|--+)$/.test(tokens[next - 1].text)) return
      Object.assign(edu, { end: tokens[next - 1].end, last: next })
      edus.push((edu = { start: tokens[next].start, end, first: next, last, sentence: index }))
      hasWord = false
    })
  }
  return edus
}

/** The phrases that begin and end at each word of a sentence, by the index of their head words. */
interface Phrases {
  /** The largest phrase that begins at the word, leaving aside punctuation. */
  opening: Int32Array
  closing: Int32Array
  sizes: Int32Array
  /** Whether the phrase that the word heads has a verb. */
  hasVerb: Uint8Array
}

function findPhrases(tokens: Token[], { first, last }: Sentence): Phrases {
  const count = last - first
  const [opening, closing] = [new Int32Array(count).fill(-1), new Int32Array(count).fill(-1)]
  const sizes = new Int32Array(count)
  const hasVerb = new Uint8Array(count)
  const climb = (word: number, reached: Uint8Array): number => {
    let top = -1
    for (let node = word; node >= 0 && !reached[node]; node = tokens[first + node].head - first)
      reached[(top = node)] = 1
    return top
  }
  const [fromLeft, fromRight] = [new Uint8Array(count), new Uint8Array(count)]
  for (let word = 0; word < count; word++) {
    const mirrored = count - 1 - word
    if (tokens[first + mirrored].isWord) closing[mirrored] = climb(mirrored, fromRight)
    if (!tokens[first + word].isWord) continue
    opening[word] = climb(word, fromLeft)
    if (VERB_TAGS.includes(tokens[first + word].tag)) climb(word, hasVerb)
    // Sizes are put on a scale that ends at 50, which bounds the climb.
    for (let node = word; node >= 0 && sizes[node] < 50; node = tokens[first + node].head - first)
      sizes[node]++
  }
  return { opening, closing, sizes, hasVerb }
}

/** Calls `visit` with each token of a sentence but the first, with `features` describing the gap before it. */
export function describeGaps(
  tokens: Token[],
  sentence: Sentence,
  features: Features,
  visit: (next: number) => void,
): void {
  const { first, last } = sentence
  const { opening, closing, sizes, hasVerb } = findPhrases(tokens, sentence)
  const at = (index: number): Token => tokenIn(tokens, sentence, index)
  const isVerb = (index: number): boolean => VERB_TAGS.includes(at(index).tag)
  let [wordBefore, wordAfter, verbBefore, verbAfter] = [first - 1, first, first - 1, first]
  let stretchStart = first
  for (let next = first + 1; next < last; next++) {
    if (tokens[next - 1].isWord) wordBefore = next - 1
    if (isVerb(next - 1)) verbBefore = next - 1
    while (wordAfter < last && (wordAfter < next || !tokens[wordAfter].isWord)) wordAfter++
    while (verbAfter < last && (verbAfter < next || !isVerb(verbAfter))) verbAfter++
    const l3 = at(next - 3)
    const l2 = at(next - 2)
    const l1 = at(next - 1)
    const r1 = at(next)
    const r2 = at(next + 1)
    const r3 = at(next + 2)
    const isSpaced = +(l1.end < r1.start)
    const leftMark = l1.isWord ? 0 : l1.word
    const rightMark = r1.isWord ? 0 : r1.word + isSpaced
    const sinceVerb = verbBefore < first ? -1 : scale(next - verbBefore)
    const untilVerb = verbAfter === last ? -1 : scale(verbAfter - next)

    features.clear()
    features.add(leftMark, rightMark, isSpaced)
    for (let index = next - 2; index < next + 2; index++) {
      const token = at(index)
      features.add(token.word)
      features.add(token.fineTag, token.label)
    }
    features.add(l1.word, r1.word)
    features.add(r1.word, r2.word)
    features.add(l2.word, l1.word)
    features.add(l1.fineTag, r1.fineTag)
    features.add(l1.tag, r1.word)
    features.add(l1.lemma, r1.tag)
    features.add(l1.lemma, r1.tag, r2.tag)
    features.add(r1.word, r2.fineTag)
    features.add(r1.word, r1.label, leftMark)
    features.add(l1.tag, r1.word, r2.fineTag)
    features.add(l1.fineTag, r1.fineTag, r2.fineTag)
    features.add(l2.fineTag, l1.fineTag, r1.fineTag)
    features.add(r1.fineTag, r2.fineTag, r3.fineTag)
    features.add(r1.word, r2.tag, r3.tag)
    features.add(l3.tag, l2.tag, l1.fineTag)
    features.add(l1.label, r1.label, r2.label)
    features.add(leftMark, r1.tag, r1.suffix, +r1.isCapitalized)
    features.add(leftMark, rightMark, scale(next - first))
    features.add(leftMark, rightMark, scale(last - next))
    features.add(leftMark, r1.tag, Math.min(sinceVerb, 3), untilVerb)
    features.add(r1.word, +(sinceVerb < 0), untilVerb)
    features.add(at(verbBefore).lemma, r1.tag, +(untilVerb < 0))
    features.add(leftMark, r1.tag, at(verbAfter).lemma, Math.min(untilVerb, 4))

    const right = opening[wordAfter - first] ?? -1
    const left = closing[wordBefore - first] ?? -1
    for (const top of [right, left]) {
      const phrase = top < 0 ? NO_TOKEN : tokens[first + top]
      const governor = at(phrase.head)
      const role = phrase.label + Math.sign(phrase.head - first - top)
      features.add(role, rightMark, hasVerb[top])
      features.add(role, phrase.fineTag, governor.tag, rightMark)
      features.add(role, leftMark, rightMark, hasVerb[top], scale(sizes[top] ?? 0))
      features.add(role, r1.word, hasVerb[top])
      features.add(role, r1.word, phrase.tag, governor.tag)
      features.add(role, governor.lemma, rightMark)
      features.add(role, phrase.lemma, rightMark)
      features.add(role, governor.label, phrase.tag, r1.tag)
    }
    const opened = at(right < 0 ? -1 : first + right)
    const closed = at(left < 0 ? -1 : first + left)
    features.add(opened.label, closed.label, leftMark, rightMark)
    features.add(opened.label, closed.label, hasVerb[right], hasVerb[left], rightMark)

    // Cues that hold where a wrong tag has spoiled the parse: how this stretch between marks, and the next, begin.
    const opener = at(stretchStart)
    const isFirstStretch = +(stretchStart === first)
    features.add(leftMark, rightMark, opener.word, isFirstStretch)
    features.add(leftMark, opener.word, r1.tag)
    features.add(leftMark, opener.tag, r1.tag, r2.tag)
    features.add(leftMark, opener.tag, +(verbBefore >= stretchStart), r1.tag, Math.min(untilVerb, 3))
    features.add(leftMark, rightMark, opener.tag, scale(next - stretchStart))
    features.add(leftMark, r1.word)
    features.add(leftMark, r1.word, r2.tag)
    features.add(leftMark, r1.tag, r2.tag)
    features.add(+(leftMark !== 0), +RELATIVE.test(r1.text), +RELATIVE.test(r2.text), r1.tag)
    features.add(
      leftMark,
      rightMark,
      +SUBORDINATOR.test(opener.text),
      isFirstStretch,
      +(next - stretchStart > 3),
    )
    visit(next)
    if (PAUSE.test(l1.text)) stretchStart = next
  }
}
