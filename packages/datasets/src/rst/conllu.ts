import type { Block, DiscourseDocument, Range, SyntaxToken } from '@sumo/text'
import { FileError } from '@sumo/internal/file-error'
import { resolveParents, type Link } from './build-tree'
import { readMentions } from './mentions'

/** One document of a CoNLL-U file, with its text put back together from the words. */
export interface ConlluDocument extends DiscourseDocument {
  /** From `# newdoc id`; empty if the file gives none. */
  id: string
  blocks: Block[]
  sentences: Range[]
  syntax: SyntaxToken[][]
  /** The `# meta::KEY = VALUE` comments. */
  metadata: Record<string, string>
}

interface Word extends Link {
  form: string
  tag: string
  label: string
  spaceAfter: boolean
  misc: string
}

interface Sentence {
  comments: Map<string, string>
  words: Word[]
}

/** GUM's names in `# newpar_block`; the first that a paragraph has gives its kind. */
const BLOCK_KINDS = Object.entries({
  head: 'heading',
  caption: 'caption',
  row: 'table',
  item: 'list-item',
  quote: 'quote',
})

/** Reads words, tags, basic dependencies, layout and speakers. Of the MISC column, `SpaceAfter` and `Entity` are read. */
export function parseConllu(source: string, name: string): ConlluDocument[] {
  const documents: ConlluDocument[] = []
  for (const sentence of readSentences(source, name)) {
    const id = sentence.comments.get('newdoc id') ?? sentence.comments.get('newdoc')
    if (id !== undefined || documents.length === 0) {
      documents.push({ id: id ?? '', text: '', blocks: [], sentences: [], syntax: [], metadata: {} })
    }
    appendSentence(documents[documents.length - 1], sentence)
  }
  if (documents.length === 0) throw new FileError(name, 'has no sentences')
  return documents
}

function appendSentence(document: ConlluDocument, { comments, words }: Sentence): void {
  for (const [key, value] of comments) if (key.startsWith('meta::')) document.metadata[key.slice(6)] = value
  const opensBlock = !document.text || comments.has('newpar') || comments.has('newpar id')
  if (document.text) document.text += opensBlock ? '\n\n' : ' '
  const start = document.text.length
  if (opensBlock) {
    const names = (comments.get('newpar_block') ?? '').split('|').map((part) => part.trim().split(' ')[0])
    const kind = BLOCK_KINDS.find(([name]) => names.includes(name))?.[1] ?? 'paragraph'
    const speaker = comments.get('speaker')
    document.blocks.push({ kind, start, end: start, ...(speaker && { speaker }) })
  }
  const heads = resolveParents(words)
  const tokens = words.map(({ form, tag, label }, index): SyntaxToken => {
    if (words[index - 1]?.spaceAfter) document.text += ' '
    document.text += form
    const end = document.text.length
    return { start: end - form.length, end, tag, head: heads[index], label }
  })
  document.syntax.push(tokens)
  for (const mention of readMentions(tokens.map((token, index) => ({ ...token, misc: words[index].misc }))))
    (document.mentions ??= []).push(mention)
  document.sentences.push({ start, end: document.text.length })
  document.blocks[document.blocks.length - 1].end = document.text.length
}

function* readSentences(source: string, name: string): Generator<Sentence> {
  let sentence: Sentence = { comments: new Map(), words: [] }
  // The words of a multiword token such as "don't" have no space between them.
  let multiword = { last: 0, spaceAfter: true }
  for (const [index, line] of `${source}\n`.split('\n').entries()) {
    if (!line.trim()) {
      if (sentence.words.length === 0) continue
      yield sentence
      sentence = { comments: new Map(), words: [] }
      multiword = { last: 0, spaceAfter: true }
    } else if (line.startsWith('#')) {
      const [key, ...value] = line.slice(1).split('=')
      sentence.comments.set(key.trim(), value.join('=').trim())
    } else {
      const place = `${name}, line ${index + 1}`
      const columns = line.trim().split('\t')
      if (columns.length !== 10) {
        throw new FileError(place, `has ${columns.length} of 10 tab-separated columns: damaged or cut off`)
      }
      const [id, form, , tag, , , head, label, , misc] = columns
      let spaceAfter = !/(^|\|)SpaceAfter=No\b/.test(misc)
      if (id.includes('-')) multiword = { last: Number(id.split('-')[1]), spaceAfter }
      else if (!id.includes('.')) {
        if (Number(id) <= multiword.last) spaceAfter = Number(id) === multiword.last && multiword.spaceAfter
        sentence.words.push({
          id,
          parent: head === '0' ? '' : head,
          place,
          form,
          tag,
          label,
          spaceAfter,
          misc,
        })
      }
    }
  }
  if (sentence.comments.has('text')) throw new FileError(name, 'cut off: its last sentence has no words')
}
