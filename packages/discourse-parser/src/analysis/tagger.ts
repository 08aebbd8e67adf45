import type { ItsFunction, WinkMethods } from 'wink-nlp'
import { loadWink } from './wink'

/** What wink-nlp says of one word. */
export interface TaggedWord {
  tag: string
  lemma: string
  isStopword: boolean
}

export type Tagger = (words: string[]) => TaggedWord[]

/** wink-nlp takes quadratic time in the length of a word. */
const LONGEST_WORD = 30
const CLITIC = /^(?:n't|'(?:s|re|ve|ll|d|m))$/i

let loading: Promise<Tagger> | undefined

/** The tagger's lexicon takes 3 MB, so it is loaded on first use. */
export function loadTagger(): Promise<Tagger> {
  loading ??= loadWink().then((nlp) => (words) => tagWords(nlp, words))
  return loading
}

/** wink-nlp splits the text in its own way, so each word takes the tag of the piece that it starts in. */
function tagWords(nlp: WinkMethods, words: string[]): TaggedWord[] {
  let line = ''
  const starts = words.map((word) => {
    const plain = word.length > LONGEST_WORD ? 'Name' : word
    if (line && !(CLITIC.test(plain) && /(?:^| )[a-z]+$/i.test(line.slice(-LONGEST_WORD)))) line += ' '
    line += plain
    return line.length - plain.length
  })
  const pieces = nlp.readDoc(line).tokens()
  const values = pieces.out()
  const tags = pieces.out(nlp.its.pos) as string[]
  const lemmas = pieces.out(nlp.its.lemma as ItsFunction<string>) as string[]
  const stopwords = pieces.out(nlp.its.stopWordFlag) as boolean[]
  let piece = -1
  let end = 0
  return starts.map((start) => {
    while (end <= start && piece + 1 < values.length) {
      piece++
      end = Math.max(end, line.indexOf(values[piece], end)) + values[piece].length
    }
    return { tag: tags[piece] ?? 'X', lemma: lemmas[piece] ?? '', isStopword: stopwords[piece] ?? false }
  })
}
