import { createRandom, randomNormal } from '@sumo/internal/random'
import { loadTreeVectors } from '@sumo/internal/testing/trees'
import { batchMarginals, getEngine, marginals, type Precision } from '@sumo/matrix-tree'
import { installPeers, runPeer } from '../python'
import { compareTimes, formatTime, printTable } from '../table'
import { measure } from '../timing'

const PEERS = ['torch-struct', 'SuPar'] as const
const PRECISIONS = ['float64', 'float32'] as const

/** Targets are against the faster peer in float64, since their float32 answers are often wrong. */
const WORK: Work[] = [
  { size: 30, count: 1, targets: { float64: 8 } },
  { size: 30, count: 32, targets: { float64: 2, float32: 3 } },
  { size: 100, count: 32, targets: { float64: 1.7, float32: 3 } },
  { size: 500, count: 1, targets: { float64: 0.8, float32: 1.3 } },
  { size: 30, count: 32, projective: true, targets: { float64: 5 } },
  { size: 100, count: 32, projective: true, targets: { float64: 5 } },
]

interface Work {
  size: number
  count: number
  projective?: boolean
  targets: { float64: number; float32?: number }
}

/** Scores, and the options that go with them. */
interface Batch {
  arcs: Float64Array | Float32Array
  roots: Float64Array | Float32Array
  lengths: number[]
  options: { singleRoot: boolean; projective: boolean; precision: Precision }
}

/** One graph's arc marginals and then its root marginals; `null` for an exception, NaN or an infinity. */
type Answer = number[] | null
type Reply = Record<(typeof PEERS)[number], { milliseconds: number[]; timed: Answer[]; vectors: Answer[] }>

function randomBatch({ size, count, projective = false }: Work): Batch {
  const random = createRandom(size * count)
  const normals = (length: number): Float64Array => Float64Array.from({ length }, () => randomNormal(random))
  const lengths = new Array<number>(count).fill(size)
  const options = { singleRoot: false, projective, precision: 'float64' as const }
  return { arcs: normals(count * size * size), roots: normals(count * size), lengths, options }
}

function inFloat32({ arcs, roots, lengths, options }: Batch): Batch {
  return {
    arcs: new Float32Array(arcs),
    roots: new Float32Array(roots),
    lengths,
    options: { ...options, precision: 'float32' },
  }
}

function encode({ arcs, roots, lengths, options }: Batch): unknown {
  const toBase64 = (values: ArrayLike<number>): string =>
    Buffer.from(new Float64Array(values).buffer).toString('base64')
  return { arcs: toBase64(arcs), roots: toBase64(roots), count: lengths.length, ...options }
}

function ourAnswer(batch: Batch, precision = batch.options.precision): number[] {
  const [size] = batch.lengths
  const { arcs, roots } = batchMarginals(batch, { ...batch.options, precision })
  return [...arcs.subarray(0, size * size), ...roots.subarray(0, size)]
}

function isWithin(tolerance: number, answer: Answer, expected: number[]): boolean {
  return answer !== null && expected.every((value, index) => Math.abs(answer[index] - value) <= tolerance)
}

export async function run(): Promise<void> {
  installPeers(['torch==2.16.0'])
  installPeers(['torch-struct==0.5', 'supar==1.1.4'], { dependencies: false })
  const rows = WORK.flatMap((work) => {
    const batch = randomBatch(work)
    return [batch, ...(work.targets.float32 ? [inFloat32(batch)] : [])].map((each) => ({ work, batch: each }))
  })
  const vectors = [...loadTreeVectors('spanning-trees'), ...loadTreeVectors('extreme-scores')]
  const exact = vectors.map(({ arcs, roots, singleRoot }): Batch => ({
    arcs: Float64Array.from(arcs.flat()),
    roots: Float64Array.from(roots),
    lengths: [roots.length],
    options: { singleRoot, projective: false, precision: 'float64' },
  }))
  const batches = { float64: exact, float32: exact.map(inFloat32) }
  const reply = runPeer<Reply>('matrix_tree.py', {
    timed: rows.map(({ batch }) => encode(batch)),
    vectors: [...batches.float64, ...batches.float32].map(encode),
  })

  console.log(`Marginals of standard normal scores with several roots; engine: ${getEngine()}.\n`)
  const speeds = rows.map(({ work, batch }, index) => {
    const { size, count, targets } = work
    const { options } = batch
    const baseline = rows.findIndex((row) => row.work === work)
    const stranger = PEERS.find((peer) => !isWithin(1e-4, reply[peer].timed[baseline], ourAnswer(batch)))
    if (stranger)
      throw new Error(`${stranger} gives other marginals for ${size} nodes, so the times do not compare`)
    const ours = measure(count === 1 ? () => marginals(batch, options) : () => batchMarginals(batch, options))
    const fastest = Math.min(...PEERS.map((peer) => reply[peer].milliseconds[baseline]))
    const [ourTime, , ratio, verdict] = compareTimes(ours, fastest, targets[options.precision])
    const times = PEERS.map((peer) => formatTime(reply[peer].milliseconds[index]))
    return [
      `${size} × ${count}${options.projective ? ', projective' : ''}`,
      options.precision,
      ourTime,
      ...times,
      ratio,
      verdict,
    ]
  })
  printTable(
    ['Nodes × graphs', 'Precision', 'Ours', ...PEERS, 'Speed against the faster in float64', 'Target'],
    speeds,
  )

  for (const [order, precision] of PRECISIONS.entries()) {
    // Rounding the scores changes the answer, which then comes from float64, as the first table has just checked it.
    const expected =
      precision === 'float64'
        ? vectors.map((vector) => [...vector.arcMarginals.flat(), ...vector.rootMarginals])
        : batches.float32.map((batch) => ourAnswer(batch, 'float64'))
    const tolerances = precision === 'float64' ? ['1e-9', '1e-3'] : ['1e-4', '1e-2']
    const countWrong = (name: string, answers: Answer[]): (string | number)[] => [
      name,
      ...tolerances.map(
        (tolerance) =>
          answers.filter((answer, index) => !isWithin(Number(tolerance), answer, expected[index])).length,
      ),
      answers.filter((answer) => answer === null).length,
    ]
    const first = order * vectors.length
    printTable(
      [
        `Of ${vectors.length} test vectors, in ${precision}`,
        `Wrong by over ${tolerances[0]}`,
        `By over ${tolerances[1]}`,
        'Of those, no finite answer',
      ],
      [
        countWrong(
          'Ours',
          batches[precision].map((batch) => ourAnswer(batch)),
        ),
        ...PEERS.map((peer) => countWrong(peer, reply[peer].vectors.slice(first, first + vectors.length))),
      ],
    )
  }
}
