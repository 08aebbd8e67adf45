import { NO_TOKEN, tokenIn, type Analysis, type Sentence, type Token } from '../analysis/analyze'
import { Features, hash, scale } from '../learning/features'
import { argmax, classify, scoreClasses, type Classifier, type Weights } from '../learning/weights'
import { MOVE_COUNT, ParserState } from './transitions'

/** A greedy dependency parser for sentences, which gives the dominance sets their syntax in linear time. */
export interface SyntaxParser {
  moves: Weights
  labels: Classifier
}

/** Gives every token of the analysis its head and label. */
export function parseSyntax({ moves, labels }: SyntaxParser, { tokens, sentences }: Analysis): void {
  const features = new Features()
  const scores = new Float64Array(MOVE_COUNT)
  for (const sentence of sentences) {
    const words = tokens.slice(sentence.first, sentence.last)
    const state = new ParserState(words)
    while (!state.isDone) {
      state.describe(features)
      scoreClasses(moves, features.hashes, features.count, scores)
      state.apply(argmax(scores, (move) => state.allows(move)))
    }
    for (const [index, head] of state.heads.entries())
      words[index].head = head < 0 ? -1 : sentence.first + head
    describeAttachments(tokens, sentence, features, (token) => {
      token.label = hash(classify(labels, features.hashes, features.count))
    })
  }
}

/** Calls `visit` for each token of a parsed sentence, with `features` describing the arc to it. */
export function describeAttachments(
  tokens: Token[],
  sentence: Sentence,
  features: Features,
  visit: (token: Token, index: number) => void,
): void {
  const { first, last } = sentence
  const children = Array.from({ length: last - first }, (): Token[] => [])
  for (let index = first; index < last; index++) children[tokens[index].head - first]?.push(tokens[index])
  for (let index = first; index < last; index++) {
    const token = tokens[index]
    const head = tokenIn(tokens, sentence, token.head)
    const child = children[index - first].at(0) ?? NO_TOKEN
    const secondChild = children[index - first].at(1) ?? NO_TOKEN
    const side = token.head < 0 ? 0 : Math.sign(token.head - index)
    features.clear()
    features.add(side, token.fineTag)
    features.add(side, token.word)
    features.add(side, token.suffix, head.tag)
    features.add(side, token.lemma, head.tag)
    features.add(side, token.tag, head.lemma)
    features.add(side, token.fineTag, head.fineTag)
    features.add(side, token.tag, head.tag, scale(Math.abs(token.head - index)))
    features.add(side, token.tag, head.tag, child.word)
    features.add(side, token.tag, head.tag, secondChild.word)
    features.add(side, token.fineTag, head.tag, child.fineTag, secondChild.tag)
    features.add(side, token.tag, head.lemma, child.tag)
    features.add(side, token.tag, head.tag, tokenIn(tokens, sentence, index - 1).fineTag)
    features.add(side, token.tag, head.tag, tokenIn(tokens, sentence, index + 1).fineTag)
    visit(token, index)
  }
}
