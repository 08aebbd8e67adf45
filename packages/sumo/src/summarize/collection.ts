import { marginals } from '@sumo/matrix-tree'
import { buildSummary, type Summary } from '@sumo/selection'
import type { Range, Sentence } from '@sumo/text'
import type { Config } from '../config/model-config'
import { attachUnread, bestForest } from './forest'
import type { Reading } from './reading'
import { joinSentences, NEEDY, type ScoredSentences } from './scored-sentences'

/** The probability, under the last iteration, that each unit is a root and that each is another's head. */
export interface Marginals {
  /** For each unit; 0 if the model did not read it. */
  roots: number[]
  /** Only sentences of one window have an arc. With its root's, a dependent's probabilities sum to 1. */
  arcs: { head: number; dependent: number; probability: number }[]
}

/** What parts the texts of several documents. */
const SEPARATOR = '\n\n'
/** A tree whose own root is not selected hangs on the most similar of this many selected sentences on either side. */
const NEARBY_ROOTS = 8

const shift = <Item extends Range>(item: Item, by: number): Item => ({
  ...item,
  start: item.start + by,
  end: item.end + by,
})

/** Documents that the model has read, with their units numbered as one list, in the caller's order. */
export class Collection {
  readonly config: Config
  readonly readings: (Reading & { firstUnit: number; firstCharacter: number })[]
  readonly units: (Sentence & { score: number })[]
  /** Absent if there was nothing to read. */
  readonly sentences?: ScoredSentences
  readonly sentenceOf: ReadonlyMap<number, number>
  readonly iterations: number
  readonly #isTogether: boolean

  /** `order` lists the documents in an order that does not depend on the caller's, which selection then follows. */
  constructor(readings: Reading[], order: number[], config: Config, isTogether: boolean) {
    let [units, characters] = [0, 0]
    this.config = config
    this.readings = readings.map((reading) => {
      const placed = { ...reading, firstUnit: units, firstCharacter: characters }
      units += reading.units.length
      characters += reading.document.text.length + SEPARATOR.length
      return placed
    })
    this.units = this.readings.flatMap(({ units, scores, firstCharacter }) =>
      units.map(({ text, start, end, speaker }, index) => ({
        text,
        start: start + firstCharacter,
        end: end + firstCharacter,
        speaker,
        score: scores[index],
      })),
    )
    if (readings.some(({ final }) => final))
      this.sentences = joinSentences(
        order.map((index) => this.readings[index]),
        config,
      )
    this.sentenceOf = new Map(this.sentences?.units.map((unit, sentence) => [unit, sentence]))
    this.iterations = config.structure === 'tree' && this.sentences ? config.documentLayers : 0
    this.#isTogether = isTogether
  }

  /** For each unit, whether the model read it, and it is no copy. */
  get eligible(): boolean[] {
    const eligible = this.units.map(() => false)
    for (const { sentences, firstUnit } of this.readings)
      for (const { unit } of sentences) eligible[firstUnit + unit] = true
    for (const copy of this.sentences?.copies ?? []) eligible[this.sentences?.units[copy] ?? 0] = false
    return eligible
  }

  /** The unit that a unit needs in order to be understood. */
  needOf(unit: number): number | undefined {
    const sentence = this.sentenceOf.get(unit) ?? 0
    return this.sentences && this.sentences.needs[sentence] >= NEEDY
      ? this.sentences.units[sentence - 1]
      : undefined
  }

  /** The best forest; given `roots`, the best whose roots are exactly those. With `followsNeeds`, a unit hangs on the one it needs. */
  forest(
    iteration: number,
    { roots, followsNeeds }: { roots?: number[]; followsNeeds?: boolean } = {},
  ): number[] {
    const isRoot = new Set(roots)
    const hostOf = roots && this.#hosts(roots)
    return this.readings.flatMap((reading) => {
      const { firstUnit, units } = reading
      const where = (holds: (unit: number) => boolean): Set<number> =>
        new Set([...units.keys()].filter((unit) => holds(firstUnit + unit)))
      const heads = bestForest(reading, this.config.reading, iteration, {
        roots: roots && where((unit) => isRoot.has(unit)),
        needy: followsNeeds ? where((unit) => this.needOf(unit) !== undefined) : undefined,
      })
      return attachUnread(heads, reading).map((head, unit) => {
        if (isRoot.has(firstUnit + unit)) return -1
        return head >= 0 ? firstUnit + head : (hostOf?.(firstUnit + unit) ?? -1)
      })
    })
  }

  #hosts(roots: number[]): (unit: number) => number {
    const sorted = Int32Array.from(roots).sort()
    let next = 0
    return (unit) => {
      while (sorted[next] < unit) next++
      const likeness = (root: number): number => {
        const [a, b] = [this.sentenceOf.get(unit), this.sentenceOf.get(root)]
        return (
          (a === undefined || b === undefined ? 0 : (this.sentences?.vectors.cosine(a, b) ?? 0)) -
          1e-9 * Math.abs(root - unit)
        )
      }
      const nearby = sorted.subarray(Math.max(0, next - NEARBY_ROOTS), next + NEARBY_ROOTS)
      return nearby.reduce((best, root) => (likeness(root) > likeness(best) ? root : best))
    }
  }

  marginals(): Marginals {
    const all: Marginals = { roots: this.units.map(() => 0), arcs: [] }
    for (const { parts, firstUnit } of this.readings) {
      for (const { members, settles, trees, roots } of parts) {
        const tree = trees.length > 0 ? marginals(trees[trees.length - 1]) : undefined
        members.forEach((unit, member) => {
          if (!settles[member]) return
          all.roots[firstUnit + unit] = (tree?.roots ?? roots)[member]
          members.forEach((head, row) => {
            const probability = tree?.arcs[row * members.length + member]
            if (probability)
              all.arcs.push({ head: firstUnit + head, dependent: firstUnit + unit, probability })
          })
        })
      }
    }
    return all
  }

  /** The `Summary` of a selection. For several documents, its text is theirs joined by blank lines. */
  summary(
    selected: number[],
    heads: number[] | undefined,
    extras: Pick<Summary, 'steps' | 'warnings'>,
  ): Summary {
    const isSelected = new Set(selected)
    const summaries = this.readings.map(({ document, units, scores, firstUnit }, index) => {
      const scored = units.map(({ text, start, end }, at) => ({
        text,
        start,
        end,
        score: scores[at],
        head: heads?.[firstUnit + at],
        document: this.#isTogether ? index : undefined,
      }))
      return buildSummary(
        document,
        scored,
        [...units.keys()].filter((unit) => isSelected.has(firstUnit + unit)),
        extras,
      )
    })
    if (!this.#isTogether) return summaries[0]

    const joined = <Item extends Range>(itemsOf: (summary: Summary) => Item[] | undefined): Item[] =>
      summaries.flatMap(
        (summary, index) =>
          itemsOf(summary)?.map((item) => shift(item, this.readings[index].firstCharacter)) ?? [],
      )
    const units = joined(({ units }) => units)
    const warnings = this.readings.flatMap(
      ({ document }, index) => document.warnings?.map((warning) => `Document ${index + 1}: ${warning}`) ?? [],
    )
    return {
      // Warnings and steps come from here, which also says if the summary is empty.
      ...buildSummary(
        {
          text: summaries.map(({ text }) => text).join(SEPARATOR),
          blocks: joined(({ blocks }) => blocks),
          warnings,
        },
        units,
        selected,
        extras,
      ),
      units,
      summary: summaries.flatMap(({ summary }) => summary || []).join('\n'),
    }
  }
}
