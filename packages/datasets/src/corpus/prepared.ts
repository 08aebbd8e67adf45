import type { Block, Example, Range } from '@sumo/text'
import type { Fields } from '../formats/raw-record'

const FORMAT = 'sumo-prepared'
const VERSION = 1

/** An example as one JSON line, with no line end, which `readCorpus` reads back with its sentences and labels. */
export function serializePrepared(example: Example): string {
  const { id, source, text, blocks, sentences, references, labels, softLabels } = example
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    id,
    source,
    text,
    blocks,
    sentences: sentences?.map(({ start, end }) => [start, end]),
    references,
    labels,
    softLabels,
    query: example.query,
    evidence: example.evidence,
    documents: example.documents,
  })
}

export function isPrepared(fields: Fields): boolean {
  return fields.format === FORMAT
}

export function parsePrepared(fields: Fields): Example {
  const { version, id, source, text, blocks, sentences, references, labels, softLabels } = fields
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(
      `prepared in format version ${version}, but this release reads up to ${VERSION}; upgrade sumo`,
    )
  }
  check(version === VERSION, 'version', `${VERSION}`)
  check(typeof id === 'string', 'id', 'text')
  check(typeof text === 'string', 'text', 'text')
  check(
    isListOf(references, (item) => typeof item === 'string'),
    'references',
    'a list of texts',
  )

  const example: Example = { id, text, references: references as string[] }
  if (source !== undefined) {
    check(typeof source === 'string', 'source', 'text')
    example.source = source
  }
  if (blocks !== undefined) example.blocks = readBlocks(blocks, text)
  if (sentences !== undefined) example.sentences = readRanges(sentences, text, 'sentences')
  const count = example.sentences?.length
  if (labels !== undefined) {
    check(
      isListOf(labels, (item) => item === 0 || item === 1) && labels.length === count,
      'labels',
      'a 0 or 1 for each sentence',
    )
    example.labels = labels as number[]
  }
  if (softLabels !== undefined) {
    check(
      isListOf(softLabels, isShare) && softLabels.length === count,
      'softLabels',
      'a number from 0 to 1 for each sentence',
    )
    example.softLabels = softLabels as number[]
  }
  return example
}

export function readBlocks(value: unknown, text: string): Block[] {
  const hasKind = (item: unknown): boolean => typeof (item as Block | null)?.kind === 'string'
  check(isListOf(value, hasKind), 'blocks', 'a list of { kind, start, end }')
  return readRanges(value, text, 'blocks').map((range, index) => ({ ...(value[index] as Block), ...range }))
}

/** Stretches of `text`, each `[start, end]` or `{ start, end }`. */
export function readRanges(value: unknown, text: string, name: string): Range[] {
  const expected = 'a list of offsets into the text, in order and not overlapping'
  check(
    isListOf(value, (item) => typeof item === 'object' && item !== null),
    name,
    expected,
  )
  let previousEnd = 0
  return value.map((item) => {
    const { start, end } = (Array.isArray(item) ? { start: item[0], end: item[1] } : item) as Range
    const isWhole = Number.isInteger(start) && Number.isInteger(end)
    check(isWhole && previousEnd <= start && start <= end && end <= text.length, name, expected)
    previousEnd = end
    return { start, end }
  })
}

function isShare(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(isItem)
}

function check(holds: boolean, name: string, expected: string): asserts holds {
  if (!holds) throw new Error(`"${name}" must be ${expected}`)
}
