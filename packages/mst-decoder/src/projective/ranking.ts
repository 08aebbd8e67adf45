import type { Graph } from '../graph'
import { Heap } from '../heap'
import { Chart, type Rule } from './chart'

/** One way to build a span: a split, and which derivation of each part, counted from its best. */
interface Derivation {
  split: number
  leftRank: number
  rightRank: number
  score: number[]
}

/** The derivations of a span that have been asked for, best first, and those that may come next. */
interface Ranked {
  found: Derivation[]
  candidates: Heap<Derivation>
  /** How many of `found` have had their successors offered. */
  expanded: number
}

/** The projective trees in order of score, each found when it is asked for: algorithm 3 of Huang and Chiang (2005). */
export class ProjectiveRanking {
  private readonly chart: Chart
  private readonly spans = new Map<number, Ranked>()

  constructor(private readonly graph: Graph) {
    this.chart = new Chart(graph)
  }

  /** The heads of the tree that `rank` others precede, or undefined if there are no more. */
  treeAt(rank: number): Int32Array | undefined {
    const { chart } = this
    const { size } = this.graph
    if (this.scoreAt(chart.top, rank) === undefined) return undefined
    const heads = new Int32Array(size)
    const pending = [[chart.top, rank]]
    for (const [cell, place] of pending) {
      const span = chart.spanOf(cell)
      const rule = chart.ruleOf(span)
      if (rule === undefined) continue
      const { split, leftRank, rightRank } =
        place === 0
          ? { split: chart.splitOf(span), leftRank: 0, rightRank: 0 }
          : this.rankedOf(span, rule).found[place]
      if (rule.arc >= 0) heads[rule.arc % size] = Math.floor(rule.arc / size) - 1
      pending.push([rule.left + split, leftRank], [rule.right + split, rightRank])
    }
    return heads
  }

  private scoreAt(cell: number, rank: number): number[] | undefined {
    const { chart } = this
    if (!chart.has(cell)) return undefined
    if (rank === 0) return chart.scoreOf(cell)
    const span = chart.spanOf(cell)
    const rule = chart.ruleOf(span)
    if (rule === undefined) return undefined
    const ranked = this.rankedOf(span, rule)
    const { found, candidates } = ranked
    while (found.length <= rank && ranked.expanded < found.length) {
      const { split, leftRank, rightRank } = found[ranked.expanded++]
      // Each pair of ranks has one predecessor, so none is offered twice.
      this.offer(candidates, rule, split, leftRank, rightRank + 1)
      if (rightRank === 0) this.offer(candidates, rule, split, leftRank + 1, 0)
      const next = candidates.pop()
      if (next) found.push(next)
    }
    return found[rank]?.score
  }

  private rankedOf(span: number, rule: Rule): Ranked {
    const { chart, spans } = this
    const known = spans.get(span)
    if (known) return known
    const best = { split: chart.splitOf(span), leftRank: 0, rightRank: 0, score: chart.scoreOf(span) }
    const candidates = new Heap<Derivation>((first, second) => chart.compare(first.score, second.score) > 0)
    for (let split = 0; split < rule.count; split++)
      if (split !== best.split) this.offer(candidates, rule, split, 0, 0)
    const ranked = { found: [best], candidates, expanded: 0 }
    spans.set(span, ranked)
    return ranked
  }

  private offer(
    candidates: Heap<Derivation>,
    rule: Rule,
    split: number,
    leftRank: number,
    rightRank: number,
  ): void {
    const left = this.scoreAt(rule.left + split, leftRank)
    const right = left && this.scoreAt(rule.right + split, rightRank)
    if (!left || !right) return
    const score = left.map((part, limb) => part + right[limb] + this.chart.digitOf(rule.arc, limb))
    candidates.push({ split, leftRank, rightRank, score })
  }
}
