import { createRandom, randomNormal } from '@sumo/internal/random'
import {
  createDropout,
  Embedding,
  gatherRows,
  LayerNorm,
  MultiHeadAttention,
  multiply,
  Packing,
  Parameters,
  positions,
  sumRows,
  TransformerEncoder,
  WeightedPooling,
} from '@sumo/transformer-encoder'
import '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, describe, expect, test } from 'vitest'

beforeAll(() => tf.setBackend('wasm'))

const random = createRandom(1)
const normal = (...shape) =>
  tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, () => randomNormal(random)),
    shape,
  )
const closeTo = (values, digits = 5) => Array.from(values, (value) => expect.closeTo(value, digits))
const valuesOf = (tensor) => Array.from(tensor.dataSync())

describe.each([
  ['pre', 'softmax', 6],
  ['pre', 'linear', 8],
  ['post', 'linear', 6],
  ['post', 'softmax', 16],
])('a %s-norm encoder with %s pooling and width %d', (norm, weighting, width) => {
  const build = () => {
    const parameters = new Parameters({ seed: 3 })
    const encoder = new TransformerEncoder(parameters, 'encoder', {
      width,
      heads: 2,
      hiddenWidth: 8,
      layers: 2,
      norm,
    })
    const pooling = new WeightedPooling(parameters, 'pooling', { width, weighting })
    return { parameters, encode: (input, mask) => pooling.apply(encoder.apply(input, mask), mask) }
  }

  test('ignores padding and the other sequences of a batch', () => {
    const { encode } = build()
    const sequence = normal(1, 3, width)
    const batch = tf.concat([normal(1, 5, width), tf.concat([sequence, tf.mul(normal(1, 2, width), 100)], 1)])
    const together = encode(
      batch,
      tf.tensor2d([
        [1, 1, 1, 1, 1],
        [1, 1, 1, 0, 0],
      ]),
    )
    expect(valuesOf(together).slice(width)).toEqual(closeTo(valuesOf(encode(sequence, tf.ones([1, 3])))))
  })

  test('gives the same for packed rows as for a padded batch', () => {
    const { encode } = build()
    const rows = normal(14, width)
    const cells = Int32Array.from({ length: 14 }, (_, row) => (row < 3 ? row : row + 19))
    const batch = tf.reshape(sumRows(rows, cells, 33), [3, 11, width])
    const mask = tf.reshape(sumRows(tf.ones([14, 1]), cells, 33), [3, 11])
    const packed = valuesOf(encode(rows, new Packing([3, 0, 11])))
    expect(packed).toEqual(closeTo(valuesOf(encode(batch, mask))))
    expect(packed.slice(width, 2 * width)).toEqual(Array(width).fill(0))
    expect(() => encode(rows, new Packing([3]))).toThrow(`need shape [3, width], got [14, ${width}]`)
  })

  test('has the gradient that finite differences give, for every parameter', () => {
    const { parameters, encode } = build()
    const [input, mask, direction] = [
      normal(2, 3, width),
      tf.tensor2d([
        [1, 1, 1],
        [1, 1, 0],
      ]),
      normal(2, width),
    ]
    const loss = () => tf.sum(tf.mul(encode(input, mask), direction))
    const { grads } = tf.variableGrads(loss, [...parameters.variables.values()])
    for (const [name, variable] of parameters.variables) {
      const [start, step] = [tf.clone(variable), tf.mul(normal(...variable.shape), 2e-4)]
      const lossAt = (value) => (variable.assign(value), loss().dataSync()[0])
      const measured = (lossAt(tf.add(start, step)) - lossAt(tf.sub(start, step))) / 2
      variable.assign(start)
      const derived = tf.sum(tf.mul(grads[variable.name], step)).dataSync()[0]
      expect(Math.abs(measured - derived), name).toBeLessThan(2e-6 + 0.01 * Math.abs(derived))
    }
  })

  test('leaves no tensor behind', () => {
    const [input, mask] = [normal(1, 2, width), tf.ones([1, 2])]
    const before = tf.memory().numTensors
    const { parameters, encode } = build()
    tf.tidy(
      () => void tf.variableGrads(() => tf.sum(encode(input, mask)), [...parameters.variables.values()]),
    )
    parameters.dispose()
    expect(tf.memory().numTensors).toBe(before)
  })
})

test('each head attends by its own scaled dot products', () => {
  const parameters = new Parameters()
  const attention = new MultiHeadAttention(parameters, 'attention', { width: 8, heads: 2 })
  for (const [name, variable] of parameters.variables) if (name.endsWith('kernel')) variable.assign(tf.eye(8))
  const input = tf.tensor3d([
    [
      [2, 0, 0, 0, 1, 0, 0, 0],
      [0, 1, 0, 0, 3, 0, 0, 0],
    ],
  ])
  const first = Math.exp(4 / 2) / (Math.exp(4 / 2) + 1)
  const second = Math.exp(1 / 2) / (Math.exp(1 / 2) + Math.exp(3 / 2))
  expect(valuesOf(attention.apply(input, tf.ones([1, 2]))).slice(0, 8)).toEqual(
    closeTo([2 * first, 1 - first, 0, 0, second + 3 * (1 - second), 0, 0, 0]),
  )
})

test.each([
  [[3, 5, 7], [3, 7, 9], false],
  [[2, 13, 4], [2, 6, 4], true],
  [[300, 5], [5, 12], false],
  [[130, 140], [150, 140], true],
])("a product of %j and %j, and its gradient, are tfjs's own", (left, right, transposeB) => {
  const operands = [normal(...left), normal(...right)]
  const [ours, theirs] = [
    (a, b) => multiply(a, b, { transposeB }),
    (a, b) => tf.matMul(a, b, false, transposeB),
  ]
  const direction = normal(...theirs(...operands).shape)
  const [found, expected] = [ours, theirs].map((product) => {
    const { value, grads } = tf.valueAndGrads(product)(operands, direction)
    return [value, ...grads].flatMap(valuesOf)
  })
  expect(found.reduce((most, value, at) => Math.max(most, Math.abs(value - expected[at])), 0)).toBeLessThan(
    1e-4,
  )
})

test('layer norm gives zero mean and unit variance', () => {
  const norm = new LayerNorm(new Parameters(), 'norm', { width: 3 })
  expect(valuesOf(norm.apply(tf.tensor2d([[10, 20, 30]])))).toEqual(
    closeTo([-Math.sqrt(1.5), 0, Math.sqrt(1.5)]),
  )
})

test('positions alternate sines and cosines of falling frequency', () => {
  expect(valuesOf(positions(3, 4)).slice(8)).toEqual(
    closeTo([Math.sin(2), Math.cos(2), Math.sin(0.02), Math.cos(0.02)]),
  )
})

test("an embedding's gradient adds up over repeated ids", () => {
  const parameters = new Parameters()
  const embedding = new Embedding(parameters, 'words', { size: 3, width: 2 })
  const table = parameters.variables.get('words.table')
  const { grads } = tf.variableGrads(() => tf.sum(embedding.apply(Int32Array.of(2, 0, 2))), [table])
  expect(valuesOf(grads[table.name])).toEqual([1, 1, 0, 0, 2, 2])
  expect(() => gatherRows(table, Int32Array.of(3))).toThrow('index 3 is outside 0 to 2')
})

test('dropout drops its rate, keeps the mean and follows its seed', () => {
  const drop = (seed) => valuesOf(createDropout(0.25, seed)(tf.ones([20_000])))
  const values = drop(1)
  expect(values.filter((value) => value === 0).length / values.length).toBeCloseTo(0.25, 1.7)
  expect(Math.max(...values)).toBeCloseTo(4 / 3)
  expect(drop(1)).toEqual(values)
  expect(drop(2)).not.toEqual(values)
})

test('parameters load what others saved, and refuse another shape', () => {
  const [saved, loaded, wider] = [1, 2, 3].map((seed) => new Parameters({ seed }))
  saved.create('kernel', [2, 2], 'glorot')
  loaded.create('kernel', [2, 2], 'glorot')
  wider.create('kernel', [2, 3], 'glorot')
  expect(loaded.save()).not.toEqual(saved.save())
  loaded.load(saved.save())
  expect(loaded.save()).toEqual(saved.save())
  expect(() => wider.load(saved.save())).toThrow('"kernel" needs shape [2, 3], got [2, 2]')
})
