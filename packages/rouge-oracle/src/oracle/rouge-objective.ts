import { type GramIndex, indexGrams } from './gram-index'
import { type Objective, TIE } from './objective'
import { bestRatio } from './ratio-bound'

export interface RougeTarget {
  orders: (1 | 2)[]
  measure: 'f1' | 'recall'
  poolsReferences: boolean
}

/** ROUGE-N of a set of sentences against a group of references whose counts are pooled. */
class PooledScore {
  private readonly counts: number[][]
  private readonly referenceSize: number
  private readonly used: Int32Array
  /** The set that was last measured, its n-grams' counts, and its hits. A search's next set differs by a sentence or two. */
  private readonly last: { selected: readonly number[]; used: Int32Array; hits: number }
  private junctionHits: number[] | undefined

  constructor(
    private readonly index: GramIndex,
    private readonly lengths: number[],
    private readonly useful: number[],
    references: number[],
  ) {
    this.counts = references.map((reference) => index.referenceCounts[reference])
    this.referenceSize = references.reduce((sum, reference) => sum + index.referenceSizes[reference], 0)
    this.used = new Int32Array(this.counts[0].length)
    this.last = { selected: [], used: this.used.slice(), hits: 0 }
  }

  /** Counts one more occurrence of an n-gram, and gives the number of references that it still matches. */
  private use(gram: number): number {
    const before = this.used[gram]++
    let hits = 0
    for (const counts of this.counts) if (counts[gram] > before) hits++
    return hits
  }

  private useSentence(sentence: number): number {
    let hits = 0
    for (const gram of this.index.sentenceGrams[sentence]) hits += this.use(gram)
    return hits
  }

  private releaseSentence(sentence: number): void {
    for (const gram of this.index.sentenceGrams[sentence]) this.used[gram]--
  }

  private candidateSize(selected: readonly number[]): number {
    let tokens = 0
    for (const sentence of selected) tokens += this.lengths[sentence]
    return (tokens - this.index.order + 1) * this.counts.length
  }

  /** Adds (1) or takes away (-1) occurrences of n-grams in the last set. */
  private change(grams: ArrayLike<number>, step: 1 | -1): void {
    const { last } = this
    for (let at = 0; at < grams.length; at++) {
      const gram = grams[at]
      const fewer = step > 0 ? last.used[gram]++ : --last.used[gram]
      for (const counts of this.counts) if (counts[gram] > fewer) last.hits += step
    }
  }

  measures(selected: readonly number[]): { f1: number; recall: number } {
    const { last, index } = this
    for (let old = 0, now = 0; old < last.selected.length || now < selected.length;) {
      const [gone, added] = [last.selected.at(old) ?? Infinity, selected.at(now) ?? Infinity]
      if (gone < added) this.change(index.sentenceGrams[gone], -1)
      if (added < gone) this.change(index.sentenceGrams[added], 1)
      if (gone <= added) old++
      if (added <= gone) now++
    }
    last.selected = selected
    const junctions: number[] = []
    for (let place = 1; place < selected.length; place++) {
      const junction = index.junction(selected[place - 1], selected[place])
      if (junction >= 0) junctions.push(junction)
    }
    this.change(junctions, 1)
    const { hits } = last
    this.change(junctions, -1)
    if (hits === 0) return { f1: 0, recall: 0 }
    const f1 = (2 * hits) / (this.candidateSize(selected) + this.referenceSize)
    return { f1, recall: hits / this.referenceSize }
  }

  /** For each sentence, the most hits that its junction with an earlier sentence can bring. */
  private possibleJunctionHits(): number[] {
    return (this.junctionHits ??= this.lengths.map((_, after) =>
      this.useful.some((before) => before < after && this.index.junction(before, after) >= 0)
        ? this.counts.length
        : 0,
    ))
  }

  /** Hits inside sentences are submodular: what each adds alone, summed, is no less than they add together. */
  bound(
    measure: RougeTarget['measure'],
    selected: readonly number[],
    open: readonly number[],
    costs: readonly number[],
    room: number,
  ): number {
    if (this.referenceSize === 0) return 0
    const junctions = this.possibleJunctionHits()
    const hits = selected.reduce((sum, sentence) => sum + this.useSentence(sentence) + junctions[sentence], 0)
    const items = open.map((sentence) => {
      const gain = this.useSentence(sentence) + junctions[sentence]
      this.releaseSentence(sentence)
      const growth = measure === 'f1' ? this.lengths[sentence] * this.counts.length : 0
      return { gain, growth, cost: costs[sentence] }
    })
    this.used.fill(0)
    if (measure === 'recall') return bestRatio(hits, this.referenceSize, items, room)
    return 2 * bestRatio(hits, this.candidateSize(selected) + this.referenceSize, items, room)
  }
}

/** The sum of ROUGE-N over `orders`, as `rouge` gives it for the sentences in document order, unrounded. */
export function rougeObjective(
  sentences: string[][],
  references: string[][],
  target: RougeTarget,
): Objective {
  const indexes = indexGrams(sentences, references)
  const lengths = sentences.map((tokens) => tokens.length)
  const useful = [...sentences.keys()].filter((sentence) => indexes[0].sentenceGrams[sentence].length > 0)
  const all = [...references.keys()]
  const groups = target.poolsReferences ? [all] : all.map((reference) => [reference])
  const metrics = target.orders.map((order) =>
    groups.map((group) => new PooledScore(indexes[order - 1], lengths, useful, group)),
  )
  return {
    useful,
    score(selected) {
      let sum = 0
      for (const scorers of metrics) {
        let best = scorers[0].measures(selected)
        for (let group = 1; group < scorers.length; group++) {
          const measures = scorers[group].measures(selected)
          if (measures.f1 > best.f1 + TIE) best = measures
        }
        sum += best[target.measure]
      }
      return sum
    },
    bound(selected, open, costs, room) {
      let sum = 0
      for (const scorers of metrics) {
        sum += Math.max(...scorers.map((scorer) => scorer.bound(target.measure, selected, open, costs, room)))
      }
      return sum
    },
  }
}
