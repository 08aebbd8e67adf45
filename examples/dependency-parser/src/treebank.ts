import { readFileSync } from 'node:fs'
import { type ConlluSentence, type ConlluWord, parseConllu } from '@sumo/mst-decoder/conllu'

export type Word = Pick<ConlluWord, 'form' | 'upos'>

export function readTreebank(path: string): ConlluSentence[] {
  const sentences = parseConllu(readFileSync(path, 'utf8'), { name: path })
  if (sentences.length === 0) throw new Error(`${path}: has no sentences`)
  return sentences
}

/** Reads `word/TAG word/TAG …`. */
export function readWords(line: string): Word[] {
  return (line.match(/\S+/g) ?? []).map((token) => {
    const parts = /^(.+)\/([A-Z]+)$/.exec(token)
    if (parts === null) throw new Error(`expected word/TAG, got ${JSON.stringify(token)}`)
    return { form: parts[1], upos: parts[2] }
  })
}
