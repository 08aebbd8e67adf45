import { checkHeadRange } from '@sumo/internal/arc-scores'
import { checkListLength, describe, isList } from '@sumo/internal/checks'
import { type ConlluDraft, type ConlluWord, EXTRA_ID } from './types'

/** Writes CoNLL-U, with a blank line after each sentence. To write a parse, pass `{ ...sentence, heads, labels }`. */
export function formatConllu(sentences: Iterable<ConlluDraft>): string {
  if (typeof sentences?.[Symbol.iterator] !== 'function') {
    throw new TypeError(`formatConllu: expected a list of sentences, got ${describe(sentences)}`)
  }
  return Array.from(sentences, (sentence, index) =>
    formatSentence(`formatConllu: sentence ${index}`, sentence),
  ).join('')
}

function formatSentence(caller: string, sentence: ConlluDraft): string {
  const { comments = [], words, heads, labels, extras = [] } = { ...sentence }
  if (!isList(words) || words.length === 0) {
    throw new TypeError(`${caller}: words must be a list of one or more, got ${describe(words)}`)
  }
  if (labels !== undefined) checkListLength(caller, 'labels', labels, words.length)
  const known =
    heads &&
    Array.from(checkListLength(caller, 'heads', heads, words.length), (head) =>
      head === null ? -1 : typeof head === 'bigint' ? Number(head) : (head as number),
    )
  if (known) checkHeadRange(caller, known)

  const formatLine = (id: string, word: Partial<ConlluWord>, head?: string, label?: string): string => {
    if (typeof word !== 'object' || word === null) {
      throw new TypeError(`${caller}: word ${id} must be an object such as { form }, got ${describe(word)}`)
    }
    const { form, lemma, upos, xpos, feats, deps, misc } = word
    const columns = Object.entries({ id, form, lemma, upos, xpos, feats, head, label, deps, misc })
    return columns
      .map(([name, value = '_']) => {
        if (typeof value === 'string' && !/[\t\n\r]/.test(value)) return value || '_'
        throw new TypeError(
          `${caller}: the ${name} of word ${id} must be a string with no tab or line break, got ${describe(value)}`,
        )
      })
      .join('\t')
  }
  const lines = words.map((word, node) => {
    const head = known && heads[node] !== null ? String(known[node] + 1) : undefined
    return { place: node + 1, line: formatLine(String(node + 1), word, head, labels?.[node]) }
  })
  for (const extra of extras) {
    const [, word, mark] = EXTRA_ID.exec(extra?.id) ?? []
    if (word === undefined)
      throw new RangeError(`${caller}: an extra's id must be like 3-4 or 5.1, got ${describe(extra?.id)}`)
    // A token stands just before its first word, and so after the empty nodes that follow the word before.
    lines.push({ place: Number(word) + (mark === '-' ? -0.25 : 0.5), line: formatLine(extra.id, extra) })
  }
  lines.sort((first, second) => first.place - second.place)
  const remarks = comments
    .flatMap((comment) => comment.split(/\r\n|\n|\r/))
    .map((line) => (line.startsWith('#') ? line : `# ${line}`))
  return `${[...remarks, ...lines.map(({ line }) => line)].join('\n')}\n\n`
}
