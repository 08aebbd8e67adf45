import { tagHashes, tokenIn, type Analysis } from '../analysis/analyze'
import { Features, hash } from '../learning/features'
import { classify, type Classifier } from '../learning/weights'

/** Replaces wink-nlp's tags by those of a classifier that sees them in context, and knows the treebank's conventions. */
export function correctTags(corrector: Classifier, analysis: Analysis): void {
  const features = new Features()
  const tags: string[] = []
  describeWords(analysis, features, () => tags.push(classify(corrector, features.hashes, features.count)))
  for (const [index, token] of analysis.tokens.entries())
    Object.assign(token, tagHashes(token.text, tags[index]))
}

/** Calls `visit` for each token in turn, with `features` describing it. */
export function describeWords(
  { tokens, sentences }: Analysis,
  features: Features,
  visit: (index: number) => void,
): void {
  for (const sentence of sentences) {
    for (let index = sentence.first; index < sentence.last; index++) {
      const word = tokens[index]
      const left2 = tokenIn(tokens, sentence, index - 2)
      const left = tokenIn(tokens, sentence, index - 1)
      const right = tokenIn(tokens, sentence, index + 1)
      const right2 = tokenIn(tokens, sentence, index + 2)
      const ending = hash(word.text.slice(-1))
      features.clear()
      features.add(word.word)
      features.add(word.lemma)
      features.add(word.suffix)
      features.add(word.fineTag)
      features.add(word.tag, +word.isCapitalized, +(index === sentence.first))
      features.add(+left.isCapitalized, +word.isCapitalized, +right.isCapitalized)
      features.add(word.tag, left.word)
      features.add(word.tag, right.word)
      features.add(word.word, left.tag)
      features.add(word.word, right.fineTag)
      features.add(word.word, right.tag, right2.tag)
      features.add(word.word, left.word)
      features.add(word.tag, left.fineTag, right.fineTag)
      features.add(word.tag, left.tag, left2.tag, ending)
      features.add(word.tag, right.tag, right2.tag, ending)
      features.add(word.tag, left.tag, left2.word)
      features.add(word.tag, left2.tag, tokenIn(tokens, sentence, index - 3).word)
      features.add(word.suffix, left.tag, right.tag)
      visit(index)
    }
  }
}
