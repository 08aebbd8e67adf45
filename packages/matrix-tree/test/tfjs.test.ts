import { batchMarginals, logProbability, splitBatch } from '@sumo/matrix-tree'
import { treeCrfLoss, treeMarginals } from '@sumo/matrix-tree/tfjs'
import '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import '@tensorflow/tfjs-core/dist/register_all_gradients.js'
import { beforeAll, describe, expect, test } from 'vitest'
import { expectClose, flatten, normalLike, onBothEngines, TREE_KINDS } from './support'

const lengths = [4, 0, 2]
const shape = { arcs: Array(48).fill(0), roots: Array(12).fill(0) }
const isPadding = (cell: number) =>
  cell < 48
    ? Math.max(cell % 4, (cell >> 2) % 4) >= lengths[cell >> 4]
    : cell % 4 >= lengths[(cell - 48) >> 2]
const scores = flatten(normalLike(shape, 1)).map((score, cell) =>
  isPadding(cell) ? NaN : Math.fround(score),
)
const weights = flatten(normalLike(shape, 2)).map(Math.fround)

const toBatch = (values: number[]) => ({ arcs: values.slice(0, 48), roots: values.slice(48), lengths })
const toTensors = (values: number[]) =>
  [tf.tensor3d(values.slice(0, 48), [3, 4, 4]), tf.tensor2d(values.slice(48), [3, 4])] as const
const download = (tensors: tf.Tensor[]) => tensors.flatMap((tensor) => [...tensor.dataSync()])

function finiteDifferences(loss: (values: number[]) => number, point = scores) {
  const moved = (cell: number, step: number) => loss(point.with(cell, point[cell] + step))
  return point.map((_, cell) => (moved(cell, 1e-5) - moved(cell, -1e-5)) / 2e-5)
}

/** The gradient with respect to the scores, checking that nothing else stays allocated. */
function gradientOf(loss) {
  const inputs = toTensors(scores)
  const before = tf.memory().numTensors
  const gradients = tf.grads(loss)([...inputs])
  expect(tf.memory().numTensors).toBe(before + 2)
  const values = download(gradients)
  expect(values.filter((value, cell) => isPadding(cell) && value !== 0)).toEqual([])
  return values
}

beforeAll(async () => expect(await tf.setBackend('wasm')).toBe(true))

onBothEngines(() => {
  describe.each(TREE_KINDS)('%o', (kind) => {
    const options = { lengths, ...kind }

    test('treeMarginals gives the marginals, and allocates only them', () => {
      const inputs = toTensors(scores)
      const before = tf.memory().numTensors
      const { arcs, roots } = treeMarginals(...inputs, options)
      expect(tf.memory().numTensors).toBe(before + 2)
      expect([arcs.shape, roots.shape]).toEqual(inputs.map((input) => input.shape))
      expectClose(download([arcs, roots]), flatten(batchMarginals(toBatch(scores), options)), 1e-7)
    })

    test.each([[['arcs', 'roots']], [['roots']]])(
      'the gradient through %s matches finite differences',
      (used) => {
        const [arcs, roots] = toTensors(weights)
        const gradient = gradientOf((...inputs: [tf.Tensor3D, tf.Tensor2D]) => {
          const result = treeMarginals(...inputs, options)
          return tf.addN(used.map((part) => tf.sum(tf.mul(result[part], { arcs, roots }[part]!))))
        })
        const loss = (values: number[]) =>
          flatten(batchMarginals(toBatch(values), options)).reduce(
            (sum, marginal, cell) =>
              cell >= 48 || used.includes('arcs') ? sum + marginal * weights[cell] : sum,
            0,
          )
        expectClose(gradient, finiteDifferences(loss), 1e-6)
      },
    )

    test.each([
      ['a padded tensor', [[1, -1, 3, 1], [], [1, -1]], true],
      ['partial annotation', [[2, null, [1, 3], null], [], [null, -1]], false],
    ])('treeCrfLoss and its gradient are right for %s', (_, heads, asTensor) => {
      const given = asTensor
        ? tf.tensor2d(heads.map((row) => [...row, 99, 99, 99, 99].slice(0, 4)) as number[][], [3, 4], 'int32')
        : heads
      const losses = (values: number[]) =>
        splitBatch(toBatch(values)).map((graph, index) => -logProbability(graph, heads[index], options))
      expectClose(treeCrfLoss(...toTensors(scores), given, options).dataSync(), losses(scores), 1e-6)
      const gradient = gradientOf((arcs, roots) =>
        tf.sum(tf.mul(treeCrfLoss(arcs, roots, given, options), [2, 1, -3])),
      )
      expectClose(
        gradient,
        finiteDifferences((values) => 2 * losses(values)[0] - 3 * losses(values)[2]),
        1e-6,
      )
    })
  })
})

describe.each(TREE_KINDS)('with labels, %o', (kind) => {
  const values = normalLike({ arcs: Array(36).fill(0), roots: Array(12).fill(0) }, 5)
  const point = flatten(values).map(Math.fround)
  const options = { ...kind, lengths: BigInt64Array.of(3n, 2n) }
  const labelled = (at: number[]) => ({
    arcs: at.slice(0, 36),
    roots: at.slice(36),
    lengths: [3, 2],
    labelCount: 2,
  })
  const tensors = (at: number[]) =>
    [tf.tensor4d(at.slice(0, 36), [2, 3, 3, 2]), tf.tensor3d(at.slice(36), [2, 3, 2])] as const
  const gold = [
    { heads: [1, -1, 1], labels: [0, 1, 1] },
    { heads: [-1, 0], labels: [1, 0] },
  ]
  const padded = (part: 'heads' | 'labels') =>
    tf.tensor2d([gold[0][part], [...gold[1][part], 99]], [2, 3], 'int32')
  const losses = (at: number[]) =>
    splitBatch(labelled(at)).map((graph, index) => -logProbability(graph, gold[index], kind))

  test.each([
    ['annotations', () => gold],
    ['tensors', () => ({ heads: padded('heads'), labels: padded('labels') })],
  ])('treeCrfLoss and its gradient are right for %s', (_, given) => {
    expectClose(treeCrfLoss(...tensors(point), given(), options).dataSync(), losses(point), 1e-6)
    const loss = (arcs, roots) => tf.sum(tf.mul(treeCrfLoss(arcs, roots, given(), options), [2, -3]))
    const expected = finiteDifferences((at) => 2 * losses(at)[0] - 3 * losses(at)[1], point)
    expectClose(download(tf.grads(loss)([...tensors(point)])), expected, 1e-6)
  })

  test('treeMarginals has the gradient of the labelled marginals', () => {
    const loss = (arcs, roots) => tf.sum(tf.square(treeMarginals(arcs, roots, options).arcs))
    const squares = (at: number[]) =>
      batchMarginals(labelled(at), kind).arcs.reduce((sum, value) => sum + value ** 2, 0)
    expectClose(download(tf.grads(loss)([...tensors(point)])), finiteDifferences(squares, point), 1e-6)
  })
})

test('a tight cycle, which makes the Laplacian singular, has its true gradient', () => {
  const arcs = tf.tensor3d([0, 800, 800, 0], [1, 2, 2])
  const firstRoot = (roots) => tf.sum(tf.mul(treeMarginals(arcs, roots).roots, [1, 0]))
  expectClose(
    tf
      .grad(firstRoot)(tf.zeros([1, 2]))
      .dataSync(),
    [0.25, -0.25],
    1e-7,
  )
})

test('errors name the layer, the graph and the cause', () => {
  const [arcs, roots] = toTensors(scores)
  const heads = [[-1, -1, 0, 0], [], [-1, 0]]
  expect(() => treeMarginals(arcs, roots)).toThrow('treeMarginals (graph 1): arcs[0][1] must be')
  expect(() => treeMarginals(arcs, tf.zeros([3, 5]))).toThrow('got float32 [3, 4, 4] and float32 [3, 5]')
  expect(() => treeMarginals(arcs, roots, { lengths: [1] })).toThrow(
    'treeMarginals: lengths must be a list of 3',
  )
  expect(() => treeCrfLoss(arcs, roots, heads.slice(1), { lengths })).toThrow('a row for each of 3 graphs')
  expect(() => treeCrfLoss(arcs, roots, heads.with(2, [1, 0]), { lengths })).toThrow(
    'treeCrfLoss (graph 2): heads has a cycle',
  )
  expect(() => treeCrfLoss(arcs, roots, heads, { lengths, singleRoot: true })).toThrow(
    'treeCrfLoss (graph 0): no allowed tree agrees',
  )
})
