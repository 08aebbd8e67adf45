import { attachmentScore, isProjective, toConllHeads } from '@sumo/mst-decoder'
import { Parser } from './parser'
import { readTokens, testSentences, type Token, trainingSentences } from './treebank'

const EPOCHS = 20

function show(parser: Parser, tokens: Token[]): Int32Array {
  const { heads, confidences } = parser.parse(tokens)
  console.log(`\n# ${isProjective(heads) ? 'projective' : 'non-projective'}`)
  for (const [index, head] of toConllHeads(heads).entries()) {
    console.log(
      [index + 1, tokens[index].word, tokens[index].tag, head, confidences[index].toFixed(2)].join('\t'),
    )
  }
  return heads
}

function main(input: Token[]): void {
  const parser = new Parser()
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const loss = trainingSentences.reduce((total, sentence) => total + parser.learn(sentence), 0)
    if (epoch === 1 || epoch === EPOCHS) console.error(`epoch ${epoch}: loss ${loss.toFixed(2)}`)
  }
  if (input.length > 0) {
    show(parser, input)
    return
  }
  for (const { tokens, heads } of testSentences) {
    console.log(`# attachment score ${attachmentScore(show(parser, tokens), heads).toFixed(2)}`)
  }
}

try {
  main(readTokens(process.argv.slice(2).join(' ')))
} catch (error) {
  console.error(`dependency-parser: ${(error as Error).message}`)
  process.exitCode = 1
}
