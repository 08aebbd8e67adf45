import { createRandom, randomNormal } from '@sumo/internal/random'
import { loadTreeVectors } from '@sumo/internal/testing/trees'
import { batchMarginals, getEngine, marginals } from '@sumo/matrix-tree'
import { installPeers, runPeer } from '../python'
import { compareTimes, formatTime, printTable } from '../table'
import { measure } from '../timing'

const PEERS = ['torch-struct', 'SuPar'] as const
const WORK = [
  { size: 30, count: 1, target: 8 },
  { size: 30, count: 32, target: 1.5 },
  { size: 100, count: 32, target: 1.5 },
  { size: 500, count: 1, target: 0.8 },
]

interface Batch {
  arcs: Float64Array
  roots: Float64Array
  lengths: number[]
  singleRoot: boolean
}

/** One graph's arc marginals and then its root marginals; `null` for an exception, NaN or an infinity. */
type Answer = number[] | null
type Reply = Record<(typeof PEERS)[number], { milliseconds: number[]; timed: Answer[]; vectors: Answer[] }>

function randomBatch(size: number, count: number): Batch {
  const random = createRandom(size * count)
  const normals = (length: number): Float64Array => Float64Array.from({ length }, () => randomNormal(random))
  const lengths = new Array<number>(count).fill(size)
  return { arcs: normals(count * size * size), roots: normals(count * size), lengths, singleRoot: false }
}

function encode({ arcs, roots, lengths, singleRoot }: Batch): unknown {
  const toBase64 = (values: Float64Array): string => Buffer.from(values.buffer).toString('base64')
  return { arcs: toBase64(arcs), roots: toBase64(roots), count: lengths.length, singleRoot }
}

function ourAnswer(batch: Batch): number[] {
  const [size] = batch.lengths
  const { arcs, roots } = batchMarginals(batch, batch)
  return [...arcs.subarray(0, size * size), ...roots.subarray(0, size)]
}

function isWithin(tolerance: number, answer: Answer, expected: number[]): boolean {
  return answer !== null && expected.every((value, index) => Math.abs(answer[index] - value) <= tolerance)
}

export async function run(): Promise<void> {
  installPeers(['torch==2.16.0'])
  installPeers(['torch-struct==0.5', 'supar==1.1.4'], { dependencies: false })
  const timed = WORK.map(({ size, count }) => randomBatch(size, count))
  const vectors = [...loadTreeVectors('spanning-trees'), ...loadTreeVectors('extreme-scores')]
  const vectorBatches = vectors.map(({ arcs, roots, singleRoot }) => ({
    arcs: Float64Array.from(arcs.flat()),
    roots: Float64Array.from(roots),
    lengths: [roots.length],
    singleRoot,
  }))
  const reply = runPeer<Reply>('matrix_tree.py', {
    timed: timed.map(encode),
    vectors: vectorBatches.map(encode),
  })

  console.log(`Marginals of standard normal scores with several roots, in float64; engine: ${getEngine()}.\n`)
  const speeds = WORK.map(({ size, count, target }, index) => {
    const batch = timed[index]
    const stranger = PEERS.find((peer) => !isWithin(1e-4, reply[peer].timed[index], ourAnswer(batch)))
    if (stranger)
      throw new Error(`${stranger} gives other marginals for ${size} nodes, so the times do not compare`)
    const times = PEERS.map((peer) => reply[peer].milliseconds[index])
    const ours = measure(count === 1 ? () => marginals(batch) : () => batchMarginals(batch))
    const [ourTime, , ratio, verdict] = compareTimes(ours, Math.min(...times), target)
    return [`${size} × ${count}`, ourTime, ...times.map(formatTime), ratio, verdict]
  })
  printTable(['Nodes × graphs', 'Ours', ...PEERS, 'Speed against the faster', 'Target'], speeds)

  const expected = vectors.map((vector) => [...vector.arcMarginals.flat(), ...vector.rootMarginals])
  const countWrong = (name: string, answers: Answer[]): (string | number)[] => [
    name,
    ...[1e-9, 1e-3].map(
      (tolerance) => answers.filter((answer, index) => !isWithin(tolerance, answer, expected[index])).length,
    ),
    answers.filter((answer) => answer === null).length,
  ]
  printTable(
    [`Of ${vectors.length} test vectors`, 'Wrong by over 1e-9', 'By over 1e-3', 'Of those, no finite answer'],
    [
      countWrong('Ours', vectorBatches.map(ourAnswer)),
      ...PEERS.map((peer) => countWrong(peer, reply[peer].vectors)),
    ],
  )
}
