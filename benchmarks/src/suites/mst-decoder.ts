import { createRandom, randomNormal } from '@sumo/internal/random'
import {
  arcScore,
  buildGraph,
  type Graph,
  loadTreeVectors,
  type TreeVector,
} from '@sumo/internal/testing/trees'
import { decode, fromConllHeads, fromRootedMatrix, toRootedMatrix } from '@sumo/mst-decoder'
import { installPeers, runPeer } from '../python'
import { compareTimes, formatRatio, formatTime, printTable, verdict } from '../table'
import { measure } from '../timing'

const PEER = 'ufal.chu_liu_edmonds'
const PROJECTIVE_SIZE = 400

interface Workload {
  name: string
  graphs: Graph[]
  target?: number
}

export async function run(): Promise<void> {
  installPeers([`${PEER}==1.0.3`, 'numpy==2.4.6'])
  const workloads = createWorkloads()
  const vectors = [...loadTreeVectors('spanning-trees'), ...loadTreeVectors('extreme-scores')]
  const forests = vectors.filter(({ singleRoot }) => !singleRoot)
  const trees = vectors.filter(({ singleRoot }) => singleRoot)
  const toPeerLayout = (graph: Graph): number[][] => toRootedMatrix(graph, { transposed: true })
  const peer = runPeer<{ times: number[]; heads: number[][] }>('chu-liu-edmonds.py', {
    timed: workloads.map(({ graphs }) => graphs.map(toPeerLayout)),
    decoded: forests.map(toPeerLayout),
  })

  console.log('Time a graph, from float64 arrays. The peer has no single-root mode.\n')
  printTable(
    ['Scores', 'decode', PEER, 'Speed', 'Target', 'decode, one root'],
    workloads.map(({ name, graphs, target }, index) => {
      const flat = graphs.map((graph) => fromRootedMatrix(toRootedMatrix(graph)))
      const time = (work: (scores: (typeof flat)[number]) => unknown): number =>
        measure(() => flat.map(work)) / flat.length
      return [
        name,
        ...compareTimes(
          time((scores) => decode(scores)),
          peer.times[index] / graphs.length,
          target,
        ),
        formatTime(time((scores) => decode(scores, { singleRoot: true }))),
      ]
    }),
  )

  timeProjective()

  const countWrong = (
    list: TreeVector[],
    headsOf: (vector: TreeVector, index: number) => ArrayLike<number>,
  ): string =>
    `${list.filter((vector, index) => !isBest(vector, () => headsOf(vector, index))).length} of ${list.length}`
  const ours = (vector: TreeVector): Int32Array => decode(vector, { singleRoot: vector.singleRoot }).heads
  printTable(
    ['Vectors wrong', 'decode', PEER],
    [
      [
        'Several roots',
        countWrong(forests, ours),
        countWrong(forests, (_, index) => fromConllHeads(peer.heads[index])),
      ],
      ['One root', countWrong(trees, ours), 'no such mode'],
    ],
  )
}

/** Exact comparisons must not make ties and masks slow. */
function timeProjective(): void {
  const random = createRandom(2)
  const normal = (): number => randomNormal(random)
  const kinds: [string, () => number][] = [
    ['Normal', normal],
    ['All log(1/n)', () => -Math.log(PROJECTIVE_SIZE)],
    ['Half masked with −1e30', () => (random() < 0.5 ? -1e30 : normal())],
    ['95% masked with −1e30', () => (random() < 0.95 ? -1e30 : normal())],
  ]
  const times = kinds.map(([, score]) => {
    const scores = fromRootedMatrix(toRootedMatrix(buildGraph(PROJECTIVE_SIZE, score)))
    return measure(() => decode(scores, { projective: true }))
  })
  printTable(
    [`Projective, n = ${PROJECTIVE_SIZE}`, 'decode', 'Time over that of normal scores', 'Target'],
    times.map((time, index) => [
      kinds[index][0],
      formatTime(time),
      formatRatio(time / times[0]),
      index === 0 ? '' : verdict('at most 2×', time <= 2 * times[0]),
    ]),
  )
}

/** How much contracting a graph needs varies widely, so a workload has as many as the peer's speed allows. */
function createWorkloads(): Workload[] {
  const random = createRandom(1)
  const normal = (): number => randomNormal(random)
  const nearby = (head: number, dependent: number): number =>
    normal() - Math.log(head < 0 ? 50 : Math.abs(head - dependent) || 1)
  const workload = (
    kind: string,
    size: number,
    count: number,
    score: typeof nearby,
    target?: number,
  ): Workload => ({
    name: `${kind}, n = ${size}`,
    graphs: Array.from({ length: count }, () => buildGraph(size, score)),
    target,
  })
  return [
    workload('Normal', 10, 50, normal, 3),
    workload('Normal', 30, 50, normal, 3),
    workload('Normal', 100, 20, normal, 3),
    workload('Normal', 1000, 3, normal, 1),
    workload('Near heads favoured', 100, 20, nearby, 1),
    workload('Near heads favoured', 1000, 1, nearby, 1),
  ]
}

/** Heads that are no tree, which `fromConllHeads` refuses, count as wrong. */
function isBest(vector: TreeVector, findHeads: () => ArrayLike<number>): boolean {
  try {
    const score = Array.from(findHeads()).reduce(
      (total, head, node) => total + arcScore(vector, head, node),
      0,
    )
    return Math.abs(score - vector.bestScore) <= 1e-9 * Math.max(1, Math.abs(vector.bestScore))
  } catch {
    return false
  }
}
