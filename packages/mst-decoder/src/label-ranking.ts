import { compareSums, ExactSum } from './exact-sum'
import { Heap } from './heap'
import type { Labels } from './labels'
import type { LabelledTree } from './types'

/** A node's allowed labels, best first. */
interface Options {
  node: number
  labels: number[]
  scores: number[]
}

/** A labelling of a tree: the one before it, but with the label of this `rank` at `nodes[place]`. */
interface Labelling {
  heads: Int32Array
  /** The nodes, in order of what their second-best label loses. */
  nodes: Options[]
  place: number
  rank: number
  before?: Labelling
  score: ExactSum
}

const loss = ({ scores }: Options): ExactSum => new ExactSum().add(scores[0]).add(-scores[1])

/**
 * Labelled trees in order of score, from `trees` in order of their best labellings. Each labelling has at most three
 * successors, none better than it, and is the successor of exactly one.
 */
export function* rankLabellings(trees: Iterator<Int32Array>, labels: Labels): Generator<LabelledTree> {
  const heap = new Heap<Labelling>((first, second) => compareSums(first.score, second.score) > 0)
  const offerNextTree = (): void => {
    const next = trees.next()
    if (!next.done) heap.push(labelBest(next.value, labels))
  }
  const offer = (before: Labelling, place: number, rank: number): void => {
    const scores = before.nodes[place]?.scores ?? []
    if (rank >= scores.length) return
    const score = new ExactSum().addSum(before.score).add(-scores[0]).add(scores[rank])
    heap.push({ ...before, place, rank, before, score })
  }
  offerNextTree()
  for (let next = heap.pop(); next; next = heap.pop()) {
    const { heads, nodes, place, rank, before, score } = next
    const chosen = new Int32Array(heads.length)
    for (const options of nodes) chosen[options.node] = options.labels[0]
    for (let step = next; step.before; step = step.before) {
      chosen[nodes[step.place].node] = nodes[step.place].labels[step.rank]
    }
    yield { heads: heads.slice(), labels: chosen, score: score.value() }
    offer(next, place + 1, 1)
    if (before === undefined) offerNextTree()
    else offer(before, place, rank + 1)
    if (before && rank === 1) offer(before, place + 1, 1)
  }
}

function labelBest(heads: Int32Array, labels: Labels): Labelling {
  const all = Array.from(heads, (head, node): Options => {
    const scores = labels.scores(head, node)
    const order = [...scores.keys()]
      .filter((label) => scores[label] > -Infinity)
      .sort((a, b) => scores[b] - scores[a])
    return { node, labels: order, scores: order.map((label) => scores[label]) }
  })
  const open = all
    .filter(({ scores }) => scores.length > 1)
    .map((options) => ({ options, loss: loss(options) }))
  open.sort((first, second) => compareSums(first.loss, second.loss))
  const nodes = [...open.map(({ options }) => options), ...all.filter(({ scores }) => scores.length === 1)]
  const score = all.reduce((sum, { scores }) => sum.add(scores[0]), new ExactSum())
  return { heads, nodes, place: -1, rank: 0, score }
}
