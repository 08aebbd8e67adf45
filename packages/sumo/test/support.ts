import { readFileSync } from 'node:fs'
import { createRandom } from '@sumo/internal/random'

export const article = readFileSync(new URL('../../../examples/article.txt', import.meta.url), 'utf8')

/** `.ci/run` sets this once the native backend is built, and its tests then may not be passed over. */
export const backends = process.env.SUMO_TEST_NATIVE ? ['wasm', 'native'] : ['wasm']

export const TINY = { width: 8, heads: 2, hiddenWidth: 12, wordHeadWidth: 8, embeddedTerms: 40 }

const WORDS =
  `the a of to and in was for on with river council bridge school market harbour winter farmer doctor train
  garden engine letter island forest tower mayor nurse pilot baker opened closed built moved found lost paid sold`.split(
    /\s+/,
  )

/** Made-up sentences of 3 to 14 words. */
export function inventSentences(count, random = createRandom(count)) {
  const word = () => WORDS[Math.floor(random() * WORDS.length)]
  return Array.from(
    { length: count },
    () => `The ${Array.from({ length: 2 + Math.floor(random() * 12) }, word).join(' ')}.`,
  )
}

/** Documents whose summary is the one sentence, at any place, that holds the word "crucially". */
export function inventCorpus(count, seed = 1) {
  const random = createRandom(seed)
  return Array.from({ length: count }, (_, index) => {
    const sentences = inventSentences(5 + Math.floor(random() * 5), random)
    const key = Math.floor(random() * sentences.length)
    sentences[key] = sentences[key].replace('The', 'Crucially the')
    return { id: `${seed}-${index}`, text: sentences.join(' '), references: [sentences[key]] }
  })
}

/** Throws on a cycle. */
export function rootOf(heads, unit) {
  for (let steps = 0; heads[unit] >= 0; unit = heads[unit])
    if (++steps > heads.length) throw new Error('a cycle')
  return unit
}

export const selectedOf = ({ units }) => [...units.keys()].filter((index) => units[index].selected)
export const rootsOf = ({ units }) => [...units.keys()].filter((index) => units[index].head === -1)
export const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length

/** Each paragraph's sentences hang on its first, and that on the first of the document. "It" needs the sentence before. */
export function inventTree(seed) {
  const random = createRandom(seed)
  const [heads, needs] = [[], []]
  const paragraphs = Array.from({ length: 3 }, () => {
    const first = heads.length
    return inventSentences(3 + Math.floor(random() * 3), random)
      .map((sentence, place) => {
        const isNeedy = place > 0 && random() < 0.3
        needs.push(isNeedy ? heads.length - 1 : -1)
        heads.push(place > 0 ? first : first > 0 ? 0 : -1)
        return isNeedy ? sentence.replace('The', 'It') : sentence
      })
      .join(' ')
  })
  return { id: `tree-${seed}`, text: paragraphs.join('\n\n'), references: [], heads, needs }
}

/** Every subset of some items. */
export const subsetsOf = (items) =>
  items.reduce((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]])

/** What the fixtures of format 2 were trained on. */
export const versionTwoData = {
  data: () => [
    ...inventCorpus(9),
    ...inventCorpus(3, 2).map((example) => ({ ...example, query: example.references[0] })),
  ],
  trees: [1, 2].map(inventTree),
}
