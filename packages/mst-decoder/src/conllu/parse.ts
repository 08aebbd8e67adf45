import { describe, readFlag } from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'
import { type ConlluSentence, EXTRA_ID } from './types'

const COLUMNS = 10

/** Options of `parseConllu`. */
export interface ConlluOptions {
  /** What errors call the text, such as its file's name. */
  name?: string
  /** Reads a HEAD of `_` as `null`, for text that is unparsed or partly parsed. Default: false, which refuses it. */
  partial?: boolean
}

/** Reads CoNLL-U, or CoNLL-X, whose last two columns stand as `deps` and `misc`. Heads may form cycles. */
export function parseConllu(text: string, options?: ConlluOptions & { partial?: false }): ConlluSentence[]
/** Reads CoNLL-U in which heads may be unknown. */
export function parseConllu(text: string, options: ConlluOptions): ConlluSentence<number | null>[]
export function parseConllu(text: string, options?: ConlluOptions): ConlluSentence<number | null>[] {
  checkOptionNames('parseConllu', options, ['name', 'partial'])
  const partial = readFlag('parseConllu', 'partial', options?.partial)
  if (typeof text !== 'string')
    throw new TypeError(
      `parseConllu: text must be a string, such as a file read as UTF-8, got ${describe(text)}`,
    )
  const fault = (index: number, cause: string): Error =>
    new SyntaxError(`${options?.name ?? 'parseConllu'}: line ${index + 1}: ${cause}`)
  const sentences: ConlluSentence<number | null>[] = []
  let sentence = createSentence()
  let wordLines: number[] = []

  const close = (): void => {
    const { heads, words } = sentence
    const stray = heads.findIndex((head) => head !== null && head >= words.length)
    if (stray >= 0) {
      throw fault(
        wordLines[stray],
        `HEAD ${Number(heads[stray]) + 1} is past the sentence's ${words.length} words`,
      )
    }
    sentences.push(sentence)
    sentence = createSentence()
    wordLines = []
  }

  const lines = text.split(/\r\n|\n|\r/)
  for (const [index, raw] of lines.entries()) {
    // Trimming also drops a byte-order mark, which joining files leaves at the start of any line.
    const line = raw.trim()
    const hasWords = sentence.words.length > 0
    if (line === '') {
      if (hasWords) close()
      continue
    }
    if (line.startsWith('#')) {
      sentence.comments.push(line)
      continue
    }
    const columns = raw.trimStart().split('\t')
    while (columns.length > COLUMNS && columns.at(-1)?.trim() === '') columns.pop()
    if (columns.length !== COLUMNS) {
      const hint = line.includes('\0') ? '; save the file as UTF-8' : ''
      throw fault(index, `expected ${COLUMNS} columns separated by tabs, got ${columns.length}${hint}`)
    }
    const [id, form, lemma, upos, xpos, feats, head, label, deps, misc] = columns
    const word = { form, lemma, upos, xpos, feats, deps, misc: misc.trimEnd() }
    const expected = sentence.words.length + 1
    if (EXTRA_ID.test(id)) {
      sentence.extras.push({ id, ...word })
      continue
    }
    if (id !== String(expected)) {
      const hint = id === '1' ? '; a blank line must end each sentence' : ''
      throw fault(index, `expected ID ${expected}, got ${describe(id)}${hint}`)
    }
    if (!/^\d+$/.test(head) && !(partial && head === '_')) {
      const hint = head === '_' ? '; pass { partial: true } to read unknown heads' : ''
      throw fault(index, `HEAD must be a whole number, got ${describe(head)}${hint}`)
    }
    sentence.words.push(word)
    sentence.heads.push(head === '_' ? null : Number(head) - 1)
    sentence.labels.push(label)
    wordLines.push(index)
  }
  if (sentence.words.length > 0) close()
  else if (sentence.extras.length > 0) throw fault(lines.length - 1, 'the last sentence has no words')
  else sentences.at(-1)?.comments.push(...sentence.comments)
  return sentences
}

function createSentence(): ConlluSentence<number | null> {
  return { comments: [], words: [], heads: [], labels: [], extras: [] }
}
