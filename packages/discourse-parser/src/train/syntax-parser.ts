import { shuffle, type Random } from '@sumo/internal/random'
import type { SyntaxToken } from '@sumo/text'
import { plainLabel, type Analysis, type Token } from '../analysis/analyze'
import { Features } from '../learning/features'
import { argmax, scoreClasses, type Classifier } from '../learning/weights'
import { describeAttachments, type SyntaxParser } from '../parsers/syntax-parser'
import { describeWords } from '../parsers/tag-corrector'
import { LEFT, MOVE_COUNT, ParserState, SHIFT } from '../parsers/transitions'
import { trainClassifier, type Instance } from './classifiers'
import { Mira } from './mira'

/** A document's gold syntax, and its analysis with gold heads but the tagger's tags, as the parser will meet them. */
export interface Treebanked {
  analysis: Analysis
  syntax: SyntaxToken[][]
}

const EPOCHS = 4

export function fitTagCorrector(documents: Treebanked[], bits: number, random: Random): Classifier {
  const features = new Features()
  const instances: Instance<string>[] = []
  for (const { analysis, syntax } of documents) {
    const gold = syntax.flat()
    describeWords(analysis, features, (index) =>
      instances.push({ hashes: features.copy(), label: gold[index].tag }),
    )
  }
  return trainClassifier(instances, { bits, epochs: 3, largestStep: 0.05, random })
}

export function fitSyntaxParser(documents: Treebanked[], bits: number, random: Random): SyntaxParser {
  const features = new Features()
  const instances: Instance<string>[] = []
  const sentences = documents.flatMap(({ analysis: { tokens, sentences }, syntax }) =>
    sentences.map((sentence, index) => {
      describeAttachments(tokens, sentence, features, (_, token) => {
        instances.push({
          hashes: features.copy(),
          label: plainLabel(syntax[index][token - sentence.first].label),
        })
      })
      return {
        words: tokens.slice(sentence.first, sentence.last),
        gold: syntax[index].map(({ head }) => head),
      }
    }),
  )
  const mira = new Mira(bits, 0.02)
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { words, gold } of shuffle(sentences, random))
      learnSentence(mira, features, words, gold, epoch > 0)
  }
  const labels = trainClassifier(instances, { bits: bits - 1, epochs: 3, largestStep: 0.05, random })
  return { moves: mira.average(), labels }
}

/** With `explore` the parser follows its own mistakes, and so learns to recover (Goldberg and Nivre 2013). */
function learnSentence(
  mira: Mira,
  features: Features,
  words: Token[],
  gold: number[],
  explore: boolean,
): void {
  const scores = new Float64Array(MOVE_COUNT)
  const costs = new Float64Array(MOVE_COUNT)
  const state = new ParserState(words)
  while (!state.isDone) {
    state.describe(features)
    scoreClasses(mira.weights, features.hashes, features.count, scores)
    let least = Infinity
    for (let move = 0; move < MOVE_COUNT; move++) {
      costs[move] = state.allows(move) ? lostArcs(state, gold, move) : Infinity
      least = Math.min(least, costs[move])
    }
    const right = argmax(scores, (move) => costs[move] === least)
    const wrong = argmax(scores, (move) => costs[move] > least && state.allows(move))
    if (wrong >= 0 && scores[right] - scores[wrong] < 1) {
      const hashes = features.copy()
      mira.count(hashes, right, 1)
      mira.count(hashes, wrong, -1)
    }
    mira.update(1)
    state.apply(explore && wrong >= 0 && scores[wrong] > scores[right] ? wrong : right)
  }
}

/** The dynamic oracle: how many gold arcs a move puts out of reach. */
function lostArcs({ stack, next }: ParserState, gold: number[], move: number): number {
  const top = stack[stack.length - 1]
  if (move === SHIFT) {
    const losesHead = stack.length > 0 && gold[next] !== top && (gold[next] < 0 || stack.includes(gold[next]))
    return +losesHead + stack.filter((word) => gold[word] === next).length
  }
  const below = stack.at(-2) ?? -1
  const losesHead = move === LEFT ? gold[top] > next || gold[top] === below : gold[top] >= next
  let lost = +losesHead
  for (let word = next; word < gold.length; word++) lost += +(gold[word] === top)
  return lost
}
