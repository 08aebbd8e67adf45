import { checkHeadRange, checkHeads } from '@sumo/internal/arc-scores'
import {
  checkListLength,
  describe,
  isList,
  isRecord,
  toNumbers,
  type WholeNumbers,
} from '@sumo/internal/checks'
import { checkOptionNames } from '@sumo/internal/options'

/** Labels to compare along with the heads. */
export interface AttachmentLabels<Label> {
  predicted: ArrayLike<Label>
  gold: ArrayLike<Label>
}

/** A sentence's heads, alone or with its labels: a decoded tree, or a sentence of CoNLL-U. */
export type Parse = WholeNumbers | { heads: WholeNumbers; labels?: ArrayLike<string | number | bigint> }

/** Options of `corpusAttachment`. */
export interface AttachmentOptions {
  /** For each sentence, true or 1 for each word that counts, and false or 0 for the rest, such as punctuation. */
  mask?: ArrayLike<ArrayLike<boolean | number | bigint>>
}

/** Shares from 0 to 1, and what they are shares of. The labelled ones are there when both sides have labels. */
export interface CorpusAttachment {
  /** Words with the gold head. */
  uas: number
  /** Words with the gold head and label. */
  las?: number
  /** Sentences in which every word that counts has the gold head. */
  exactMatch: number
  /** The same, with the gold label too. */
  labelledExactMatch?: number
  words: number
  sentences: number
}

/** How many of a sentence's words count, and how many of those have the right head, and the right label too. */
interface Tally {
  words: number
  attached: number
  labelled: number
}

const isName = (label: unknown): boolean => typeof label === 'string'
const share = (part: number, whole: number): number => (whole === 0 ? 1 : part / whole)

/**
 * The share of nodes with the gold head (UAS) or, given labels, the gold head and label (LAS). No nodes give 1.
 * The prediction may have cycles, as a greedy choice of heads does.
 */
export function attachmentScore<Label>(
  predicted: WholeNumbers,
  gold: WholeNumbers,
  labels?: AttachmentLabels<Label>,
): number {
  const { words, labelled } = tally('attachmentScore', predicted, gold, labels)
  return share(labelled, words)
}

/** Attachment scores over all the words of a corpus, and exact match over its sentences. Predictions may have cycles. */
export function corpusAttachment(
  predicted: ArrayLike<Parse>,
  gold: ArrayLike<Parse>,
  options?: AttachmentOptions,
): CorpusAttachment {
  const caller = 'corpusAttachment'
  if (!isList(gold)) throw new TypeError(`${caller}: gold must be a list of sentences, got ${describe(gold)}`)
  checkListLength(caller, 'predicted', predicted, gold.length)
  if (options !== undefined && !isRecord(options as unknown)) {
    throw new TypeError(`${caller}: options must be an object, such as { mask }, got ${describe(options)}`)
  }
  checkOptionNames(caller, options, ['mask'])
  const mask = options?.mask
  if (mask !== undefined) checkListLength(caller, 'mask', mask, gold.length)
  const [ours, theirs] = [predicted, gold].map((parses) => Array.from(parses, withHeads))
  const hasLabels = [ours, theirs].every((parses) => parses.some(({ labels }) => labels !== undefined))
  const tallies = theirs.map(({ heads, labels }, index) => {
    const place = `${caller}: sentence ${index}`
    const both = hasLabels
      ? ({ predicted: ours[index].labels, gold: labels } as AttachmentLabels<unknown>)
      : undefined
    const [ourLabel, theirLabel] = [ours[index].labels?.[0], labels?.[0]]
    if (ourLabel !== undefined && theirLabel !== undefined && isName(ourLabel) !== isName(theirLabel)) {
      throw new TypeError(
        `${place}: labels must be all names or all numbers, got ${describe(ourLabel)} predicted and ${describe(theirLabel)} gold`,
      )
    }
    return tally(place, ours[index].heads, heads, both, mask && (mask[index] ?? null))
  })
  const total = (count: (tally: Tally) => number | boolean): number =>
    tallies.reduce((sum, tally) => sum + Number(count(tally)), 0)
  const words = total(({ words }) => words)
  const measure = (right: 'attached' | 'labelled'): [number, number] => [
    share(
      total((tally) => tally[right]),
      words,
    ),
    share(
      total((tally) => tally[right] === tally.words),
      tallies.length,
    ),
  ]
  const [uas, exactMatch] = measure('attached')
  const [las, labelledExactMatch] = measure('labelled')
  return { uas, exactMatch, ...(hasLabels && { las, labelledExactMatch }), words, sentences: tallies.length }
}

function withHeads(parse: Parse): Exclude<Parse, WholeNumbers> {
  return isList(parse) ? { heads: parse } : { ...parse }
}

function tally(
  caller: string,
  predicted: WholeNumbers,
  gold: WholeNumbers,
  labels?: AttachmentLabels<unknown>,
  mask?: ArrayLike<unknown> | null,
): Tally {
  const [ours, theirs] = [predicted, gold].map(toNumbers)
  checkHeads(`${caller} (gold)`, theirs)
  const size = theirs.length
  checkHeadRange(`${caller} (predicted)`, ours, size)
  const [ourLabels, theirLabels] = (['predicted', 'gold'] as const).map((side) =>
    labels === undefined
      ? []
      : toNumbers(checkListLength(caller, `labels.${side}`, labels?.[side], size) as WholeNumbers),
  )
  if (mask !== undefined) checkListLength(caller, 'mask', mask, size)
  const counts = { words: 0, attached: 0, labelled: 0 }
  for (let node = 0; node < size; node++) {
    if (mask && !mask[node]) continue
    counts.words++
    if (ours[node] !== theirs[node]) continue
    counts.attached++
    if (ourLabels[node] === theirLabels[node]) counts.labelled++
  }
  return counts
}
