import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { corpusAttachment, isProjective } from '@sumo/mst-decoder'
import { type ConlluDraft, type ConlluSentence, formatConllu } from '@sumo/mst-decoder/conllu'
import { type Parse, Parser } from './parser'
import { readTreebank, readWords } from './treebank'

const sample = (name: string): string => fileURLToPath(new URL(`../data/${name}.conllu`, import.meta.url))

/** pnpm runs a script in its package, and says in INIT_CWD where the user was. */
const read = (path: string): ConlluSentence[] => readTreebank(resolve(process.env.INIT_CWD ?? '', path))

function train(path: string, epochs: number, projective: boolean): Parser {
  const all = read(path)
  // Any other tree has no probability under this model.
  const sentences = all.filter(({ heads }, index) => {
    try {
      return (isProjective(heads) || !projective) && heads.filter((head) => head < 0).length === 1
    } catch (cause) {
      throw new Error(`${path}: the heads of sentence ${index + 1} form a cycle`, { cause })
    }
  })
  const kind = projective ? 'projective and single-rooted' : 'single-rooted'
  if (sentences.length === 0) throw new Error(`${path}: has no tree that is ${kind}`)
  console.error(`training on ${sentences.length} of ${all.length} trees: those that are ${kind}`)
  const parser = new Parser({ projective })
  for (let epoch = 1; epoch <= epochs; epoch++) {
    const loss = sentences.reduce((total, sentence) => total + parser.learn(sentence), 0)
    console.error(`epoch ${epoch}: loss ${(loss / sentences.length).toFixed(2)} a sentence`)
  }
  return parser
}

function withParse(sentence: ConlluDraft, { heads, labels, confidences }: Parse): ConlluDraft {
  const words = sentence.words.map((word, index) => {
    const kept = word.misc === undefined || word.misc === '_' ? '' : `${word.misc}|`
    return { ...word, deps: '_', misc: `${kept}Confidence=${confidences[index].toFixed(2)}` }
  })
  return { ...sentence, words, heads, labels }
}

function evaluate(parser: Parser, gold: ConlluSentence[]): void {
  const parses = gold.map(({ words }) => parser.parse(words))
  process.stdout.write(formatConllu(gold.map((sentence, index) => withParse(sentence, parses[index]))))
  const mask = gold.map(({ words }) => words.map(({ upos }) => upos !== 'PUNCT'))
  const { uas, las = 0, exactMatch, words } = corpusAttachment(parses, gold, { mask })
  const [unlabelled, labelled, exact] = [uas, las, exactMatch].map((share) => (100 * share).toFixed(1))
  console.error(
    `UAS ${unlabelled}, LAS ${labelled}, exact match ${exact}, over ${words} words without punctuation`,
  )
}

function main(): void {
  const { values, positionals } = parseArgs({
    options: {
      train: { type: 'string' },
      test: { type: 'string' },
      epochs: { type: 'string', default: '5' },
      projective: { type: 'boolean', default: false },
    },
    allowPositionals: true,
  })
  if (!/^[1-9]\d*$/.test(values.epochs))
    throw new Error(`--epochs must be a whole number above 0, got ${values.epochs}`)
  const words = readWords(positionals.join(' '))
  const gold =
    values.test !== undefined || words.length === 0 ? read(values.test ?? sample('test')) : undefined
  const parser = train(values.train ?? sample('train'), Number(values.epochs), values.projective)
  if (words.length > 0) process.stdout.write(formatConllu([withParse({ words }, parser.parse(words))]))
  if (gold) evaluate(parser, gold)
}

try {
  main()
} catch (error) {
  console.error(`dependency-parser: ${(error as Error).message}`)
  process.exitCode = 1
}
