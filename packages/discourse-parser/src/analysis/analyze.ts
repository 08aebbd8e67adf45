import { sentencesOf, type DiscourseDocument, type Range, type Span } from '@sumo/text'
import { combine, hash } from '../learning/features'
import type { Tagger } from './tagger'
import { tokenize } from './tokenize'

/** A word. Its strings are kept as hashes, ready to go into features. */
export interface Token extends Range {
  /** In lower case, with straight quotes. */
  text: string
  word: number
  lemma: number
  suffix: number
  tag: number
  /** The tag, split by inflection for verbs and by the word itself for punctuation, auxiliaries and particles. */
  fineTag: number
  isCapitalized: boolean
  isWord: boolean
  isStopword: boolean
  /** The index of its governor among the document's tokens, or -1. */
  head: number
  /** Its dependency label. */
  label: number
}

/** Tokens `first` up to, but without, `last`. */
export interface TokenRange extends Range {
  first: number
  last: number
}

export interface Sentence extends TokenRange {
  paragraph: number
  /** The kind of its block. */
  kind: string
}

export interface Edu extends TokenRange {
  /** The sentence that it starts in. */
  sentence: number
}

/** A document as tagged words. */
export interface Analysis {
  tokens: Token[]
  sentences: Sentence[]
}

/** Stands in for a token beyond the edge of a sentence or an EDU. */
export const NO_TOKEN: Readonly<Token> = {
  start: 0,
  end: 0,
  text: '',
  word: 0,
  lemma: 0,
  suffix: 0,
  tag: 0,
  fineTag: 0,
  isCapitalized: false,
  isWord: false,
  isStopword: false,
  head: -1,
  label: 0,
}

const LEXICAL_TAGS = ['PUNCT', 'AUX', 'PART', 'CCONJ']
const BRACKETS: Record<string, string> = { '-LRB-': '(', '-RRB-': ')', '-LSB-': '[', '-RSB-': ']' }

function normalize(form: string): string {
  if (/^[\w,.]*$/.test(form)) return form
  if (form.length === 5 && form[0] === '-') return BRACKETS[form] ?? form
  return form
    .normalize()
    .replaceAll('\xad', '')
    .replace(/[“”]|``|''/g, '"')
    .replace(/[‘’`]/g, "'")
}

export function tagHashes(text: string, tag: string): Pick<Token, 'tag' | 'fineTag'> {
  const inflection = tag === 'VERB' ? (/(?:ing|ed|en|s)$/.exec(text)?.[0] ?? '') : ''
  return { tag: hash(tag), fineTag: combine(hash(tag), hash(LEXICAL_TAGS.includes(tag) ? text : inflection)) }
}

/** A dependency label without its subtype, except that relative clauses keep theirs. */
export function plainLabel(label: string): string {
  return label === 'acl:relcl' ? label : label.split(':')[0]
}

/**
 * Tags a document. Its own `syntax`, if any, gives the words, the dependencies and, unless `retag` is set, the tags.
 * Without it no word has a head yet.
 */
export function analyze(document: DiscourseDocument, tagger: Tagger, retag = false): Analysis {
  const tokens: Token[] = []
  const spans = sentencesOf(document)
  const layout = layOut(document, spans)
  const sentences = spans.map(({ start, end }, sentence): Sentence => {
    const first = tokens.length
    const given = document.syntax?.[sentence]
    const ranges = given ?? tokenize(document.text, { start, end })
    const forms = ranges.map((range) => normalize(document.text.slice(range.start, range.end)))
    for (const [index, tagged] of tagger(forms).entries()) {
      const text = forms[index].toLowerCase()
      const { head = -1, label = '' } = given?.[index] ?? {}
      const { tag } = given && !retag ? given[index] : tagged
      const hashes = tagHashes(text, tag)
      tokens.push({
        start: ranges[index].start,
        end: ranges[index].end,
        text,
        word: hash(text),
        lemma: hash(/^[a-z']+$/.test(text) ? tagged.lemma : text),
        suffix: hash(text.slice(-3)),
        tag: hashes.tag,
        fineTag: hashes.fineTag,
        isCapitalized: text[0] !== forms[index][0],
        isWord: /[\p{L}\p{N}]/u.test(text),
        isStopword: tagged.isStopword,
        head: head < 0 ? -1 : first + head,
        label: hash(label && plainLabel(label)),
      })
    }
    return { start, end, first, last: tokens.length, ...layout[sentence] }
  })
  return { tokens, sentences }
}

/** A paragraph ends at the edge of a block, or at a blank line. */
function layOut(
  { text, blocks = [] }: DiscourseDocument,
  spans: Span[],
): Pick<Sentence, 'paragraph' | 'kind'>[] {
  let next = 0
  let paragraph = 0
  return spans.map(({ start }, index) => {
    const previous = next
    while (next < blocks.length && blocks[next].end <= start) next++
    if (index > 0 && (next > previous || /\n[^\S\n]*\n/.test(text.slice(spans[index - 1].end, start))))
      paragraph++
    return { paragraph, kind: blocks[next]?.start <= start ? blocks[next].kind : 'paragraph' }
  })
}

/** Finds the tokens and the sentence of each EDU that a document brings. */
export function locateEdus({ tokens, sentences }: Analysis, ranges: Range[]): Edu[] {
  let last = 0
  let sentence = 0
  return ranges.map(({ start, end }) => {
    while (last < tokens.length && tokens[last].start < start) last++
    const first = last
    while (last < tokens.length && tokens[last].start < end) last++
    while (sentence + 1 < sentences.length && sentences[sentence].end <= start) sentence++
    return { start, end, first, last, sentence }
  })
}

/** The token at `index`, if that lies within the range. */
export function tokenIn(tokens: Token[], { first, last }: TokenRange, index: number): Token {
  return index >= first && index < last ? tokens[index] : NO_TOKEN
}
