import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { splitSentences, splitWords } from '@sumo/text'
import { sentences as sbd } from 'sbd'
import { printTable } from '../table'
import { measure } from '../timing'

interface GoldDocument {
  language: string
  text: string
  sentences: string[]
}

/** Gives the offset at which each sentence ends. */
type Splitter = (document: GoldDocument) => number[]

/** The ends of sentences that are given as strings, whose white space may differ from the text's. */
function locateEnds(text: string, sentences: string[]): number[] {
  const ends = Array.from(text.matchAll(/\S/g), ({ index }) => index + 1)
  const solid = text.replace(/\s/g, '')
  let done = 0
  return sentences.flatMap((sentence) => {
    const characters = sentence.replace(/\s/g, '')
    const start = solid.indexOf(characters, done)
    if (start < 0 || characters === '') return []
    done = start + characters.length
    return ends[done - 1]
  })
}

function sbdSentences(text: string): string[] {
  return text.split('\n').flatMap((line) => {
    try {
      return sbd(line)
    } catch {
      // It throws on a few lines, which then stay whole.
      return line
    }
  })
}
// Intl.Segmenter takes quadratic time, and ends a sentence at every line's end anyway.
const icuSentences = (text: string, segmenter: Intl.Segmenter): string[] =>
  text.split('\n').flatMap((line) => Array.from(segmenter.segment(line), ({ segment }) => segment))
const segmenterFor = (language: string): Intl.Segmenter =>
  new Intl.Segmenter(language, { granularity: 'sentence' })

const SPLITTERS: Record<string, Splitter> = {
  '@sumo/text': ({ text }) => splitSentences(text).map(({ end }) => end),
  sbd: ({ text }) => locateEnds(text, sbdSentences(text)),
  'Intl.Segmenter': ({ text, language }) => locateEnds(text, icuSentences(text, segmenterFor(language))),
}

/** F1 over the boundaries between sentences, in percent. A document's own end is not one. */
function boundaryF1(documents: GoldDocument[], split: Splitter): number {
  let [shared, total] = [0, 0]
  for (const document of documents) {
    const isInner = (end: number): boolean => end < document.text.trimEnd().length
    const gold = new Set(locateEnds(document.text, document.sentences).filter(isInner))
    const found = split(document).filter(isInner)
    shared += found.filter((end) => gold.has(end)).length
    total += gold.size + found.length
  }
  return (200 * shared) / total
}

/** A document as a speech recognizer gives it: lower-case words and nothing else. */
function withoutPunctuation(document: GoldDocument): GoldDocument {
  const sentences = document.sentences.map((sentence) =>
    splitWords(sentence)
      .map(({ text }) => text.toLowerCase())
      .join(' '),
  )
  return { ...document, text: sentences.join(' '), sentences }
}

export async function run(): Promise<void> {
  if (!process.env.SUMO_DATA)
    return console.log('Skipped: this suite reads sentences/ from SUMO_DATA, which is not set.')
  const folder = join(process.env.SUMO_DATA, 'sentences')
  const sets = readdirSync(folder).map((file) => {
    const lines = gunzipSync(readFileSync(join(folder, file)))
      .toString()
      .trim()
      .split('\n')
    return {
      name: file.replace('.jsonl.gz', ''),
      documents: lines.map((line): GoldDocument => JSON.parse(line)),
    }
  })
  const row = (name: string, corpora: GoldDocument[][]): string[] => [
    name,
    ...Object.values(SPLITTERS).map((split) =>
      (corpora.reduce((sum, documents) => sum + boundaryF1(documents, split), 0) / corpora.length).toFixed(2),
    ),
  ]
  const english = sets.flatMap(({ name, documents }) => (name === 'pud-en' ? documents : []))
  const legal = sets.filter(({ name }) => name.startsWith('legal')).map(({ documents }) => documents)
  // The rules were written against the first, third, fifth… document of each set.
  const heldOut = legal.map((documents) => documents.filter((_, index) => index % 2 === 1))
  printTable(
    ['Boundary F1', ...Object.keys(SPLITTERS)],
    [
      row('US decisions, mean of four sets', legal),
      row('US decisions, held-out half', heldOut),
      ...sets.map(({ name, documents }) => row(name, [documents])),
      row('pud-en without punctuation', [english.map(withoutPunctuation)]),
    ],
  )

  const texts = english.map(({ text }) => text)
  const segmenter = segmenterFor('en')
  const speed = (split: (text: string) => unknown): string =>
    (texts.join('').length / measure(() => texts.map(split)) / 1000).toPrecision(3)
  printTable(
    ['pud-en', ...Object.keys(SPLITTERS)],
    [
      [
        'Million characters a second',
        ...[splitSentences, sbdSentences, (text: string) => icuSentences(text, segmenter)].map(speed),
      ],
    ],
  )
}
